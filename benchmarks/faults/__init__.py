"""Kills a site's processes under load, and checks that nothing it acknowledged is lost."""
