from django.dispatch import Signal

# Sent with `resources`, a list whose members have `.score` set, in the transaction that stored
# their scores: after an import or an edit, and after a change of benchmark or model.
scored = Signal()
# Sent when a curator's decision has been recorded or taken back.
labelled = Signal()
