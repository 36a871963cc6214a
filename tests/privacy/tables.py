from django.contrib.sessions.models import Session
from django.db import connection


def tables_with(word):
    """Every table, the text indexes' own among them. Sessions are stored compressed."""
    found = {"sessions" for each in Session.objects.all() if word in str(each.get_decoded())}
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            cursor.execute(f'SELECT * FROM "{table}"')
            cells = [cell for row in cursor.fetchall() for cell in row]
            texts = (bytes(cell) if isinstance(cell, memoryview) else cell for cell in cells)
            if any(word in str(text).lower() for text in texts):
                found.add(table)
    return found
