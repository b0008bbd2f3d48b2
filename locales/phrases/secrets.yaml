# Words around a secret that is said in a sentence. Capitals make no difference; accents do, so both
# spellings are listed where people drop them.

# After these, even an ordinary word can be the secret: "a senha do wifi é jabuticaba".
password: [senha, senhas, password, passwd, pwd, passphrase, passcode, contrassenha, palavra-passe, pin, cvv, cvc,
  código de segurança, codigo de seguranca, código do alarme, codigo do alarme, código do cofre, codigo do cofre,
  segredo do cofre]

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

# One of these after a word ends its clause: "a senha é jabuticaba tudo minúsculo".
joiners: [e, mas, porém, porem, ou, pq, porque, viu, tá, ta, ok, tudo, toda, sem, com, em, and, but, or, all]
