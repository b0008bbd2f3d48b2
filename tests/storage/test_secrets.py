import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from locales import words
from storage.secrets import MASK, find_secrets, mask_secrets

# Tokens are put together here so that no scanner takes this file for a leak.
FILLER = "a1B2c3D4e5" * 4
SECRETS = [
    ("a senha do wifi é {}", "Casa@2024", "password"),
    ("A senha do wifi da casa de praia é {}.", "jabuticaba", "password"),
    ("a senha eh {} tudo minúsculo", "girassol", "password"),
    ("senha do portão {}", "4821", "password"),
    ("senha do office365: {}", "x9!kk#2", "password"),
    ("senha wifi casa5G é {}", "12345678", "password"),
    ("Senha:\n{}", "Verao2026!", "password"),
    ("**Senha:** {}", "Verao2026", "password"),
    ("mudei a senha pra {} ontem", "Sol#2026", "password"),
    ("a senha do roteador e {}", "admin123", "password"),
    ('a senha é "{}"', "meu gato azul", "password"),
    ("login admin, senha {}, porta 8080", "adm1n2026", "password"),
    ("o pin do cartão é {}", "2019", "password"),
    ("the wifi password is {}", "hunter2", "password"),
    ("login da netflix: joao@x.com / {}", "Banana#2024", "password"),
    ("login da netflix: joao@x.com / {}", "jabuticaba", "password"),
    ("netflix joao@x.com {}", "Banana#2024", "password"),
    ("spotify: ana@example.com.br | {}", "girassol22", "password"),
    ("gmail\nana@example.com\n{}", "Sol@2026", "password"),
    ("ana@example.com:{}", "Sol!2026x", "password"),
    ("acesso do portal: mlima / {}", "verao2026", "password"),
    ("acesso ao ERP https://erp.example.com/login - mlima - {}", "Erp@2026", "password"),
    ("Credenciais do banco: mlima - {}", "verao2026", "password"),
    ("login do roteador admin/{}", "admin", "password"),
    ("login do ponto: mlima / {}", "482193", "password"),
    ("login gov: 48219377 / {}", "Brasil2026", "password"),
    ("user: mlima pass: {}", "verao2026", "password"),
    ("user mlima pw {}", "4821", "password"),
    ("wifi da vó: {}", "Banana#2024", "password"),
    ("wifi: CasaAzul5G / {}", "girassol22", "password"),
    ("wifi CasaAzul senha {}", "jabuticaba", "password"),
    ("rede Visitantes, senha {}", "bemvindo", "password"),
    ("usuário mlima senha {}.", "goiabada", "password"),
    ("a senha do cofre é {}", "cavalo bateria grampo azul", "password"),
    ("passphrase: {}", "correct horse battery staple", "password"),
    ("a frase secreta é {}", "meu gato come pão de queijo", "password"),
    ("frase de recuperação da carteira:\n{}", "lobo trigo nuvem pedra " * 2 + "vento", "password"),
    ("código do portão {}", "4821#", "password"),
    ("o segredo do cadeado é {}", "042", "password"),
    ("PIN do chip {}", "0427", "password"),
    ("código de acesso: {}", "778812", "password"),
    ("DB_PASSWORD={}", "s3gr3d0", "password"),
    ('{{"password": "{}"}}', "tangerina", "password"),
    ("postgres://app:{}@db.example.com/erp", "s3gr3d0", "password"),
    ("usa {} no deploy", f"ghp_{FILLER}", "token"),
    ("{}", f"sk-proj-{FILLER}", "token"),
    ("{}", "AKIA" + "A1B2" * 4, "token"),
    ("o bot é {}", f"123456789:{FILLER[:35]}", "token"),
    ("Authorization: Bearer {}", FILLER, "token"),
    ("a chave da API do clima é {}", "9f8e7d6c5b4a", "token"),
    ("{}", f"-----BEGIN RSA {'PRIVATE'} KEY-----\n{FILLER}\n-----END RSA PRIVATE KEY-----", "token"),
    ("cartão {} 12/28", "4111 1111 1111 1111", "card"),
    ("{}", "5555555555554444", "card"),
    ("amex {}.", "3782-822463-10005", "card"),
    ("o CPF da contadora é {}.", "529.982.247-25", "cpf"),
    ("cpf:{}", "52998224725", "cpf"),
]
HARMLESS = [
    "trocar a senha amanhã",
    "trocar a senha do office365 dia 15/03 às 14h",
    "a senha é fraca",
    "a senha é compartilhada com a equipe",
    "a senha do wifi é a mesma de antes",
    "a senha do banco está no cofre. O chamado é 48213",
    "senha: trocar até sexta",
    "política de senha: mínimo de 12 caracteres",
    "esqueci a senha, abri o chamado INC0012345",
    "a senha expira em 2027",
    "reset de senha: https://example.com/reset2",
    "the password is required",
    "password = os.environ['DB_PASSWORD']",
    "PASSWORD=${DB_PASSWORD}",
    "o token expira em 3600 segundos",
    "token: renovar",
    "![api-token.png](../../../attachments/2026/03/api-token_05188b841a.png)",
    "[senha.pdf](../../../attachments/2026/03/2026-03-16_senha_a1b2c3d4-1.pdf)",
    "resenha do livro 1984",
    "login da netflix: joao@x.com",
    "login: Google / Facebook",
    "login / logout quebrou na v2.3.1",
    "tela de login: ver https://example.com/login/Abc123xyz",
    "o login fica em src/auth/login2fa.py",
    "acesso liberado em 12/03/2026, chamado INC0012345",
    "acesso ao Teams / Office365",
    "acesso pela BR-116 / km42",
    "contato: ana@example.com / 11987654321",
    "contato: ana@example.com / bia2024@example.com",
    "mandar pra ana@example.com #urgente2026",
    "conta de luz: R$230,00",
    "conta de água março/2026",
    "o wifi é CasaAzul5G",
    "wifi caiu, senha mudou",
    "wifi do hotel sem senha nenhuma",
    "usuário bloqueado, senha expirada",
    "usuário pediu senha nova",
    "rede nova precisa de senha forte",
    "a senha é muito fraca mesmo",
    "senha: pedir pro suporte amanhã",
    "política de senha: letras maiúsculas obrigatórias",
    "a passphrase é obrigatória no servidor",
    "frase de recuperação: guardar no cofre",
    "a frase de recuperação é a mesma de antes",
    "o código do portão mudou ontem",
    "tags: [senha, wifi, roteador]",
    "sk-learn-pipeline-de-classificacao",
    "cartão 4111 1111 1111 1112",
    "cpf 529.982.247-26 ou 111.111.111-11",
    "liga no 11987654374",
    "nota 3526 4111 1111 1111 1111 5500 1000 0012 3410 0001 2345",
    "uuid: 41111111-1111-1111-8111-529982247250",
]


@pytest.mark.parametrize(("sentence", "secret", "kind"), SECRETS)
def test_a_secret_is_found_and_only_it_is_masked(sentence, secret, kind):
    text = sentence.format(secret)
    assert [(found.kind, text[found.start : found.end]) for found in find_secrets(text)] == [(kind, secret)]
    assert mask_secrets(text) == sentence.format(MASK)
    assert words(f"secrets.{kind}")


@pytest.mark.parametrize("text", HARMLESS)
def test_talk_about_secrets_raises_no_alarm(text):
    assert find_secrets(text) == []


def test_two_passwords_in_one_sentence():
    assert mask_secrets("a senha é abc123 e a do cofre é 4455") == f"a senha é {MASK} e a do cofre é {MASK}"


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from([part for case in SECRETS for part in case[:2]] + [" ", "\n", ":", " é "])))
def test_masked_text_is_never_flagged_again(parts):
    assert find_secrets(mask_secrets("".join(parts))) == []
