"""Endurance's charts, by the names under which a worker process finds them."""

RUN = "bot.endurance.charts.drawing:run_chart"
TRIBES = "bot.endurance.charts.drawing:tribes_chart"
SEASON = "bot.endurance.charts.drawing:season_chart"
