"""Metadata standards. Each reader turns one record into cells for `lists.rows.record_from`."""
