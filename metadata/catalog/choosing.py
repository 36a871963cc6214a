from typing import Any

from django.contrib import admin
from django.contrib.admin.widgets import AutocompleteSelect


class _Chooser(AutocompleteSelect):
    def optgroups(self, name: str, value: Any, attr: Any = None) -> Any:
        # Showing a refused form again, Django would look up whatever was sent as an id.
        ids = [each for each in value if each.isdecimal() and len(each) < 19]
        return super().optgroups(name, ids, attr)


class ChoosingAdmin(admin.ModelAdmin):
    """For an admin with `autocomplete_fields`."""

    def formfield_for_foreignkey(self, db_field: Any, request: Any, **kwargs: Any) -> Any:
        if db_field.name in self.autocomplete_fields:
            kwargs["widget"] = _Chooser(db_field, self.admin_site)
        return super().formfield_for_foreignkey(db_field, request, **kwargs)
