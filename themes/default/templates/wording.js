{% set words = {"list": theme.words.list, "why": theme.words.why, "play": theme.words.play, "record": theme.words.record} %}
setpress.wording = {{ {"words": words, "cards": theme.cards, "dates": theme.dates}|tojson }};
