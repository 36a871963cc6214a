from django.dispatch import Signal

# Sent with `ids`, of two resources, in the transaction that merged them or undid their merge.
# Rows have moved between them without being saved, so whatever counts rows must count again.
regrouped = Signal()
