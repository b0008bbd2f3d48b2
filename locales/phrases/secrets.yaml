# Words around a secret that is said in a sentence. Capitals make no difference; accents do, so both
# spellings are listed where people drop them.

# After these, even an ordinary word can be the secret: "a senha do wifi é jabuticaba".
password: [senha, senhas, snh, password, passwd, pwd, psw, pswd, passcode, contrassenha, palavra-passe, pin, puk, cvv,
  cvc, código de segurança, codigo de seguranca, código de acesso, codigo de acesso, código de desbloqueio,
  codigo de desbloqueio, código de recuperação, codigo de recuperacao, códigos de recuperação, codigos de recuperacao,
  códigos de backup, codigos de backup, chave do wifi, chave do wi-fi, chave de segurança, chave de seguranca]

# One word of each of these three lists does the same: "código do portão", "segredo da mala".
lock_codes: [código, codigo, segredo, combinação, combinacao]
lock_links: [do, da]
locks: [alarme, cofre, portão, portao, porta, portaria, fechadura, cadeado, mala, armário, armario, garagem, locker]

# After these, a whole sentence can be the secret.
phrase: [passphrase, frase secreta, frase senha, frase de segurança, frase de seguranca, frase de recuperação,
  frase de recuperacao, palavras de recuperação, palavras de recuperacao, frase semente, seed phrase, recovery phrase,
  seed da carteira]

# After these come a user and a password, with no word for the password: "login: ana / 4821".
login: [login, logins, logon, credencial, credenciais, credentials, usuário, usuario, user, username]

# After these too, but the password has to look like one: "wifi: Casa / Sol#2026".
account: [acesso, acessos, conta, cadastro, wifi, wi-fi, rede, ssid, roteador, vpn, ssh, ftp, admin, root]

# Words that mean a password only near one of those.
short_labels: [pass, pw, sen, key]

# Users so common that the word after them is the password: "login: admin / admin".
stock_users: [admin, administrador, administrator, root, sa, postgres, guest]

# Names with a digit that come after a slash: "acesso ao Teams / Office365".
products: [office365, microsoft365, dynamics365, windows10, windows11, oauth2, python3, route53, 1password]

# After these, only something that looks generated is.
token: [token, secret, api key, apikey, access key, secret key, private key, account key, chave da api, chave de api,
  chave api, chave secreta, chave privada, bearer]

# What comes next is the value.
is: [é, eh, is, ":", "=", era, was, será, sera, seria, ficou, virou, "->", "→", "=>", ":="]

# What comes next may be the value, if it looks like one.
may_be: [e, para, pra, p, to, como, sendo, foi, "-", "–", "—"]

# These may stand between the verb and the value.
fillers: [agora, now, sempre, só, so, apenas, just, essa, esta, aqui, tipo, mesmo, still, ainda]

# What comes next names what the password is for, or when: "a senha do office365", "até 2027".
prepositions: [do, da, dos, das, de, no, na, nos, nas, em, pro, pelo, pela, por, com, via, ao, o, a, os, as, um, uma,
  até, ate, desde, dia, sala, porta, chamado, ticket, versão, versao, usuário, usuario, user, login, rede, conta,
  of, for, on, in, at, with, by, the, my, until, room, port]

# Things said about a password that are not the password.
remarks: [fraca, forte, segura, insegura, obrigatória, obrigatoria, opcional, igual, diferente, mesma, outra, nova,
  antiga, velha, curta, longa, grande, pequena, enorme, fácil, facil, difícil, dificil, simples, complexa, ruim, boa,
  péssima, pessima, ótima, otima, horrível, horrivel, secreta, pessoal, individual, única, unica, padrão, padrao,
  temporária, temporaria, provisória, provisoria, inválida, invalida, válida, valida, incorreta, correta, certa, errada,
  necessária, necessaria, importante, urgente, prioridade, problema, essencial, fundamental, segredo, minha, dele, dela,
  nossa, aquela, isso, hoje, amanhã, amanha, ontem, segunda, terça, terca, quarta, quinta, sexta, sábado, sabado,
  domingo, depois, mensal, anual, semanal, trimestral, pendente, feito, pronto, pronta, vazia, nenhuma, numérica,
  numerica, aleatória, aleatoria, confidencial, sigilosa, salva, aberto, trocar, mudar, alterar, pedir, perguntar,
  resetar, redefinir, renovar, atualizar, lembrar, verificar, confirmar, esqueci, expirou, venceu, senha, "null", none,
  "true", "false", string, text, texto, weak, strong, required, optional, wrong, correct, invalid, valid, empty, blank,
  missing, same, different, long, short, secure, insecure, safe, unknown, important, mandatory, temporary, fine, good,
  bad, reset, unique, case-sensitive, today, tomorrow]

# Participles describe it too: "a senha é compartilhada", "the password is expired".
remark_endings: [ada, ida, ado, ido, ível, ável, mente, ed]
not_remarks: [goiabada, feijoada, limonada, cocada, marmelada, salada, rabanada, torrada, empada, madrugada, namorada,
  alvorada, jangada, espada, margarida, querida, dourado, eldorado, corcovado, cupido, semente]

# So do verbs in the past: "wifi caiu, senha mudou".
past_endings: [ou, eu, iu, ei]

# One of these after a word ends its clause: "a senha é jabuticaba tudo minúsculo".
joiners: [e, mas, porém, porem, ou, pq, porque, viu, tá, ta, ok, tudo, toda, sem, com, em, and, but, or, all]
