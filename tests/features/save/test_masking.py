import json

from bot.features.save.masking import masked
from storage.changes import Change, PutFile
from storage.memory import secrets_in
from tests.support.clock import WEDNESDAY


def change_of(path, content):
    return Change(id="1", operations=(PutFile(path, content),), at=WEDNESDAY)


def test_a_secret_in_a_record_is_found_and_masked_and_the_record_still_reads():
    record = json.dumps({"text": 'trocar o "roteador"\nsenha: Girassol2026!', "user": "7"}).encode()
    change = change_of("assistant/local/shortcuts/a.json", record)
    assert secrets_in(change)
    (operation,) = masked(change).operations
    assert json.loads(operation.content) == {"text": 'trocar o "roteador"\nsenha: ••••••', "user": "7"}


def test_masking_leaves_a_file_that_is_not_text_as_it_is():
    change = change_of("knowledge/attachments/2026/03/a.pdf", b"%PDF \xe9 senha: Girassol2026!")
    assert masked(change) == change
