import pytest

from locales import words
from storage.config import Config, default_config_file, read_config

CLEAN = """{"settings": {"auto_push": false, "max_tags": 8, "default_priority": "baixa",
"categories": ["Saúde"], "alert_thresholds": {"warning": 1500, "critical": 3000}}}"""


def test_the_defaults():
    assert read_config(None) == read_config(b" \n") == read_config(default_config_file()) == Config()
    assert [Config().alert_level(total) for total in (499, 500, 1000)] == ["info", "warning", "critical"]


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode(),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("Saúde", "Sau\u0301de").encode(),
        CLEAN.replace("false", '"Não"').replace("8", '"8"').replace("1500", '"1.500"').encode(),
        CLEAN.replace("false", "False").replace("\n", " // minhas\n").replace("3000", "3000,").encode(),
        CLEAN.replace("auto_push", "AUTO_PUSH")
        .replace("max_tags", "maxTags")
        .replace("baixa", "Baixa")
        .encode(),
    ],
)
def test_settings_as_people_save_them(data):
    assert read_config(data) == Config(
        auto_push=False,
        max_tags=8,
        default_priority="baixa",
        warning=1500,
        critical=3000,
        categories=(*Config().categories, "Saúde"),
    )


def test_a_bad_setting_is_named_and_spoils_no_other():
    config = read_config(CLEAN.replace("8", '"muitas"').encode())
    assert (config.max_tags, config.warning) == (5, 1500)
    assert "max_tags" in words(config.problem)


def test_a_broken_file_is_named_and_does_not_turn_pushing_on():
    config = read_config(CLEAN[:-5].encode())
    assert not config.auto_push
    assert ".metadata" in words(config.problem)
