from xml.etree import ElementTree

from ..benchmarks import experiment

TEXTS = {
    "food": ["Black bean salsa.", "Easy black bean salsa.", "Bean soup."],
    "dance": ["Salsa dance class.", "Salsa dance class tonight.", "Dance shoes."],
}


def test_the_experiment_reports_what_cleaning_keeps():
    stories = [{"id": t, "text": t, "label": label} for label in TEXTS for t in TEXTS[label]]
    draws = [experiment.measured(stories)]
    assert "| counts | affinities, cleaned | 67% | 1 | 0.79 | 3 | 1.00 | 1.00 |" in (
        experiment.tables(draws)
    )
    drawing = ElementTree.fromstring(experiment.figure(draws, "Figure 2", "cleaned"))
    assert "affinities, counts: 67% kept" in drawing.itertext()
