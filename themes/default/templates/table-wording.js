Object.assign(setpress.wording.words, {{ {"table": theme.words.table, "puzzle": theme.words.puzzle}|tojson }});
