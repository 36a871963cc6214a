from django.dispatch import Signal

# Sent with `skill`, in the transaction that has just stored its matches.
skill_matched = Signal()
