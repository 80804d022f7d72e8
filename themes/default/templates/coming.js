{% from "pieces.html" import day_puzzle %}
setpress.arrive("{{ day.section.name }}/{{ day.date }}", {{ day_puzzle(day, prove(day.entry), "./", linked=true)|string|tojson }});
