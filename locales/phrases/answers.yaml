# How a question is read, and what the values that answer it look like. Words have no accents or capitals.

# Regular expressions over the question's words, separated by single spaces. The earliest match gives the type.
asks:
  why: por ?que|pq|porq|pra que|para que|(?:motivo|razao|causa)
  when: (?:quanto|qto|qnt) tempo|quando|qu?a?n?do|qnd|que (?:dia|dias|horas?|mes|ano)|data|prazo|horario|vencimento|validade|aniversario|qual (?:e |eh |foi )?o dia
  amount: quant[oa]s?|qn?t[oa]?s?|preco|valor|custo|orcamento|quantidade|idade|tamanho|peso|medida|dose|percentual|porcentagem|taxa
  who: quem|qm|nome|como (?:e que )?(?:se )?chama\w*
  where: a?onde?|cade|kd|endereco|local|lugar
  code: >-
    numero|telefone|fone|celular|whats\w*|zap|ramal|cpf|cnpj|rg|cep|pix|codigo|senha|chave|placa|protocolo|porta|ip|versao|e ?mail|link|url|cupom|matricula
  command: comando|script|query|atalho
# Nouns that only name the type: a value of that type stands for them.
type_nouns: >-
  motivo razao causa dia dias hora horas mes ano data prazo horario preco valor custo quantidade tamanho medida
  nome endereco local lugar numero comando tempo
# A message with one of these is a question, with or without its mark.
question: >-
  \b(?:qual|quais|ql|quem|qm|a?onde?|cade|kd|quando|qdo|qnd|qndo|quant[oa]s?|qn?t[oa]?s?|como|por ?que|pq|o ?que?|o ?q|que (?:dia|horas?))\b
# It asks for the notes on a subject, not for one fact.
browsing: >-
  \b(?:o ?que?|o ?q|quais|tudo|algo|alguma (?:coisa|nota)|notas?|anotac\w+)(?: \w+){0,4}?
  (?:anot\w+|fal(?:ei|amos|ou)|registr\w+|salv\w+|guard(?:ei|amos)|escrevi|disse|sei|sabe\w*|conversamos|discutimos)
  (?:\w+ ){0,3}(?:sobre|d[eoa]s?|a respeito)\b|\bja (?:fal|convers|discut|anot|registr|salv)\w+|\b(?:tem|tenho|temos|ha|algo|coisa|falei|falamos|anotei|conversamos|notas?|anotac\w+) (?:\w+ )?sobre\b|\bquais (?:as )?(?:notas|anotac\w+)\b
seeking: '^(?:\w+ ){0,2}?(?:busca\w*|busque|search|procur\w+|pesquis\w+)\b'

# "preço do concreto", with no mark and no question word.
naming_a_value: '^(?:[oa] )?(?:preco|valor|telefone|endereco|horario|data|prazo|senha|numero|codigo|cnpj|cpf|pix|e ?mail|link|nome) d[eoa]s?(?: (?!(?:e|eh|foi|ta|esta|mudou|subiu) )[a-z]+){1,4}$'
# With one of these, a word after the subject is no verb: "onde está a chave reserva?".
copulas: e eh era foi sao ta esta estao fica ficam cade kd qual quais

# Over the question as typed. The word after it may be what the note on screen is called.
pointing: '\b(?:[dn]es[st]|ess)[ea] (\w+)'
# Any note can be called these.
note_nouns: nota anotacao registro texto ata documento arquivo anexo pdf foto audio mensagem

# Words of asking, beyond those that any search drops.
filler: >-
  ql qm kd ond qndo qtos qtas qta qnt qnto qt qntos qntas saberia saberias dizer diz diga fala conta-me ve olha confere confirma
  consegue conseguiria poderia pode sabia lembrete chama chamam chamava chamado chamada xavier bot eai entao ta esta estao e sao
  atual atualmente
# The word after one of these is a noun.
before_noun: >-
  o a os as um uma de do da dos das no na nos nas em ao aos pelo pela pro pros com sem sobre meu minha meus minhas seu sua nosso nossa
  esse essa este esta aquele aquela desse dessa daquele daquela qual quais quantos quantas qtos qtas
# The word after one of these is a verb.
before_verb: >-
  onde aonde ond quando qdo qnd quanto qto qnt quem qm como que q oq pq porque eu ele ela eles elas voce vc gente se me nao ja
  vai vou vamos vao pode posso devo deve preciso precisa ta esta estou to foi foram ser sera costuma ficou
verb_ending: '\w{2,}(?:ou|ei|[aei]ndo|[aei]mos|[aei]ram|ava|avam|aria|eria|[aei]r|[ai]d[oa]s?|[ei]u|am)'
# Verbs that a question adds to ask for a type of value.
light_verbs: >-
  custa custam custou cobra cobram cobrou cobrando sai saiu saindo vale pago paga paguei pagar gasto gastei fica ficam ficou mora moram
  leva demora dura cai acontece rola guardo deixei deixo coloquei botei pus marcado marcada combinado combinamos decidido escolhemos

# Regular expressions over the note's own text, whatever its case unless they say so. The first of a list is the surest.
values:
  when:
    - >-
      (?:(?:\b\d{1,2}/\d{1,2}(?:/\d{2,4})?\b|\b\d{4}-\d\d-\d\d\b|\b(?:todo )?dia \d{1,2}º?(?![\d/])|\b\d{1,2}(?:h(?:\d\d|s|rs)?|:\d\d)\b|\b[àa]s \d{1,2}(?![\dh:])(?:
      horas)?|\b(?:\d{1,2}º? de )?(?:janeiro|fevereiro|mar[çc]o|abril|maio|junho|julho|agosto|setembro|outubro|novembro|dezembro)\b(?:
      de \d{4})?|\b(?:\w+ dia [úu]til|(?:segunda|ter[çc]a|quarta|quinta|sexta)s?(?:-feiras?)?|s[áa]bados?|domingos?|meio-dia|meia-noite)\b)(?:,?
      (?:[àa]s |de |e )?)?)+
    - '\b(?:19|20)\d\d\b|\b(?:\d+|um|uma|dois|duas|tr[êe]s|quatro|cinco|seis|dez|quinze|trinta) (?:\(\w+\) )?(?:minutos?|horas?|dias?|semanas?|m[êe]s|meses|anos?)\b'
    - >-
      \b(?:hoje|ontem|amanh[ãa]|manh[ãa]|tarde|noite|anoitecer|cedo|madrugada|natal|p[áa]scoa|carnaval|(?:semana|m[êe]s|ano)
      (?:que vem|passad[oa])|todo (?:dia|m[êe]s|ano)|(?:depois|antes|ap[óo]s|durante|quando|assim que|sempre que|fim|final|in[íi]cio|come[çc]o) [^,.;\n]{2,40}\b)
  amount:
    - '(?:R\$|US\$|€|\$) ?\d(?:[\d.,]*\d)?(?: ?(?:mil|milh\w+|k)\b)?|\b\d(?:[\d.,]*\d)? ?(?:%|(?:reais|real|contos?|mil|d[óo]lares|euros)\b)'
    - '(?<![\w/:.,-])\d(?:[\d.,]*\d)?(?![\d/:ºª]|[.,]\d)(?: ?(?:k?g|mg|ml|l|[kcm]?m[23²³]?|[gmt]b|min|minutos?|h|horas?|dias?|semanas?|meses|anos?|litros?|metros?|gotas|vezes|x|graus|psi|libras))?\b'
    - '\b(?:dois|duas|tr[êe]s|quatro|cinco|seis|sete|oito|nove|dez|onze|doze|quinze|vinte|trinta|quarenta|cinquenta|sessenta|cem|\w+[zc]entos|quinhentos|mil|mei[oa]|metade|d[úu]zia|gr[áa]tis|de gra[çc]a|uma? (?:hora|dia|semana|m[êe]s|ano|vez|colher|x[íi]cara))\b'
  who:
    - &name '(?-i:\b(?:(?:[Dd]r|[Dd]ra|[Ss]r|[Ss]ra)\.? )?[A-ZÀ-Ý][a-zà-ÿ]+(?: (?:d[aeo]s? )?[A-ZÀ-Ý][a-zà-ÿ]+)*)'
    - '\b(?:dr|dra|doutora?|dona|seu|tia|tio|prof\w*|com [oa]|pel[oa]|(?:é|eh|foi) [oa]|chama(?:-se)?) \w+|^[oa] \w+'
  where:
    - '\b(?:n[oa]s?|em|num|numa|dentro|atr[áa]s|embaixo|debaixo|perto|ao lado|rua|avenida|av\.) (?!janeiro|fevereiro|mar[çc]o|abril|maio|ju[nl]ho|agosto|\w+mbro|outubro|dia |\d+/)(?:(?! (?:porque|pq|que|mas|e|desde|at[ée]|[àa]s|com|pra|para) )[^,.;\n(]){2,50}\b'
    - '\b(?:pra|para|pro|com) [^,.;\n(]{2,40}\b|(?<!\S)[~/][\w./-]+'
  why:
    - '\b(?:porque|pq|pois|por causa|por conta|devido|j[áa] que|uma vez que|visto que|motivo|sen[ãa]o|gra[çc]as a)\b[^.;\n]+'
    - '\b(?:pra|para|por) (?:n[ãa]o )?\w+[aeio]r\b[^.;\n]*|(?<=[,:] )[^.;\n]{12,}'
  code:
    - 'https?://\S+[\w/]|[\w.+-]+@[\w-]+(?:\.[\w-]+)+|(?:\(\d\d\) ?|\b\d\d )?\b9? ?\d{4,5}[- ]\d{4}\b(?![-./]\d)|(?<=`)[^`\n]+(?=`)|(?<![\w@#])(?=[\w./:@#!*-]*\d)[\w#][\w./:@#!*-]+\w'
    - '\b\d+\b|(?-i:\b[A-Z]{4,}\b)'
  command:
    - '(?<=`)[^`\n]+(?=`)|\b(?:sudo|git|docker|kubectl|pip|npm|ssh|curl|systemctl|python3?|make|psql|ffmpeg|rsync)(?: (?!(?:n[oa]s?|em|pra|para|e|que|com|se|ou|pq|porque|mas|dentro|antes|depois|quando) )(?:[!-~]*[!-+\-/-~]|\.)(?=[,.]?(?:\s|$)))+|\bctrl ?\+[\w+]+'
  name:
    - *name
# A value of this shape says these words without writing them.
implies:
  telefone fone celular whatsapp zap contato: '\b9?\d{4}[- ]\d{4}\b(?![-./]\d)|\b\d{2}9\d{8}\b'
  email: '\w@\w'
  link site url: 'https?://|www\.'
  cnpj: '\d{3}/\d{4}-\d\d'
  cpf: '\b\d{3}\.\d{3}\.\d{3}-\d\d'
  chave: '\bpix\b'
  cor: '\b(?:azul|verde|amarel[oa]|vermelh[oa]|pret[oa]|branc[oa]|cinza|marrom|rox[oa]|bege|tinta)\b'
# In "de 8080 para 8081" the value is the one after this.
new_value: '\b(?:pra|para|agora(?: é| eh| são)?|virou) $'
# A later line with one of these takes the place of an earlier one.
changes: '\b(?:agora|mud\w+|pass(?:ou|aram) (?:a|pra|para)|troc\w+|sub(?:iu|iram)|baix(?:ou|aram)|nov[oa]|remarc\w+|adi(?:ou|ad[oa]|aram)|na verdade|virou|voltei atr[áa]s|voltamos atr[áa]s|revist[oa]|n[ãa]o \w+ mais)\b'
# A full stop after one of these ends no sentence.
abbreviations: dr dra sr sra prof profa av art arts inc n no nº pag p ex tel cel apto ap obs aprox ltda cia min etc
