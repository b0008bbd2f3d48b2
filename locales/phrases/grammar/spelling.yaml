# How typed words become the words of the patterns. Everything is folded: no accents, no capitals.

# Full form: the ways that it is typed. Notes and search read this table too, less what ../prose.yaml keeps as typed.
words:
  a: aa
  agora: agr
  ainda: aind ainad inda
  ai: ae aew aeh aih
  alguma: algm
  alguma coisa: algumacoisa
  am: a.m a.m.
  pm: p.m p.m.
  ano novo: ano-novo
  amanha: amn amnh amanh amanah amha manhana
  aqui: aki aq aqi
  beleza: blz blza belezinha
  boa noite: bn
  bom dia: bdia bomdia
  cade: kd kade quede cadeh
  categoria: cat categ
  com: c cm
  comigo: cmg
  como: cmo
  coisa: coisinha cs
  da: dah
  daqui: daki daq dq
  de boa: db dboa
  depois: dps dpois dpos
  domingo: dmg dmgo domg
  do que: doq doque
  e: eh
  esta: ta tah
  estao: tao
  estava: tava
  estou: to tou
  estamos: tamo tamos
  entao: entt ent intao
  faz favor: fazfavor
  fim de semana: fds findi finde fim-de-semana final-de-semana
  gente: gnt gt
  a gente: agente agnt
  help: /start
  hoje: hj oje hje
  horas: hrs hs
  hora: hr
  isso: iso issu isto
  ja: jah
  memoria: session-memoria session_memoria
  madrugada: madruga
  meia noite: meia-noite meianoite
  meio dia: meio-dia meiodia
  mensagem: msg msgm
  mensagens: msgs
  mesmo: msm memo
  minha: mha mnha
  minutos: mins
  muito: mt mto mtu
  muita: mta
  nada: nd
  nao: n naum nn nop nope nah
  ninguem: ngm
  numero: nro
  o que: oq oque oqe uq qq
  obrigado: obg obgd brigado brigada obrigada brigadao obrigadao grato grata
  onde: ond aonde
  ontem: ontm onti ont
  anteontem: antiontem antontem ante-ontem
  antes de anteontem: trasanteontem tras-anteontem trasantontem tresantontem
  de amanha: d'amanha d’amanha
  para: pra p pa
  para o: pro pru
  para os: pros
  para as: pras
  para um: prum
  por favor: pfv pf pfvr pff plz pls please porfavor porfa pfr
  porque: pq pk pque
  power bi: powerbi pbi power-bi
  prioridade: prio prior
  qual: ql
  qualquer: qlq qlqr
  quando: qnd qdo qndo qd
  quantas: qtas qntas qts
  quantos: qtos qntos qnts
  quanto: qto qnto qnt
  que: q ki qe
  quero: qro kero
  queria: qria
  semana: smn
  sim: s ss simm sin yes yep yeah sip
  sobre: sb sbr sobr
  tambem: tb tbm tmb
  tem: tm
  todos: tds
  tudo: td tdo tudin tudinho
  valeu: vlw vlws valew
  voce: vc ce oce vce tu
  ctrl z: ctrlz ctrl-z
  xavier: chavier xavie xaviee xavi xav xaxa javier savier
  anota ai: anotai anotae
  salva ai: salvai salvae
  guarda ai: guardai guardae
  adiciona: add adc
  lembra: alembra
  lembrar: alembrar
  mano: mn
  cara: kra
  conversamos: converssamos
  mostra: amostra
  resumo: resumin resumim
  direitinho: direitin
  rapidinho: rapidin rapidim
  aniversario: niver aniver bday
  apartamento: ap ape
  celular: cel
  de novo: dnv
  em vez: envez
  faculdade: facul
  meu deus: mds
  observacao: obs
  pagamento: pgto
  quem: qm
  vamos: vamo
  verdade: vdd
  voces: vcs
  whatsapp: zap whats wpp

# Words known by their shape.
shapes:
  kkk: 'k{2,}[ksj]*|[ks]{4,}|a?(h[aeiu]+){2,}h?|(rs)+r?|(hua|sha|shua){2,}|lol'
  hum: 'h+u*m+|u+h*m+'

# Hyphenated endings that are words of their own.
clitics: me se nos lhe o a os as lo la los las feira feiras

# Real words that lie one slip away from a keyword.
not_typos: >-
  carro serra erra mara anta ante anita alberto anvisa dario manada obtem revista quina maca maraca marica brusque lite veem conformar fude
  forma forme estados estando ferias prefeito preto praca deitar deitada deitado deito deitou deitando deram
  orlando confiar anual trono terco tercos torco suado tremo latas presas opaco atlas ideais supre
  marcha marchar flecha flechar macro macros marcia gravata grana salsa sala salas saiva selva silva
  anoa nata neta resto reste reuse resumiu mostro monstro monstra mostarda lisa lixta listra listras
  brusca brusco busco buscas fecho fechos mura mula mania manta manha mansa mana
  guara guarida guardiao agencia avista aviso avisos lembro lembram procuro alerta aperto aperta apertos
  certo cetro conta consta contra porta parta pasta pausa passo passos exposta expor esporte
  arquiteta encera enterra enterre cancelo capaz pedante pedantes tendencia tendencias
  revolve revolver revolvido reserve apagao apara afaga paga pega deleite
  sexto sesta seita sexo quanta quanto quadra quarto quita quitar terra troca toca trinca
  semanal segundo secunda sabido domino abriu junto julio julgo gosto
  gestor gesto pessoa pessoas mesclado baixo baia bixa caixa midia meia
  aluda aguda cria crua crie mando manso meses reabriu abra abre acho achava
  regente urgencia rever revere reverso intima sobe sobra sabre sofre sobrou
  bata bola noras notam rotas norte
  desliza desfez desfiz desface confira confia confirmou anotou

# Neighbouring keys, and letters that sound alike.
slips: qwertyuiop asdfghjkl zxcvbnm sz sc

flags:
  --category: category c categoria cat
  --tag: tag t tags
  --date: date d data
  --recent: recent recente recentes
  --status: status
  --period: period periodo
  --priority: priority prioridade
  --count: count limit limite n

symbols:
  emoji_yes: 👍 👌 ✅ ✔ ☑ 🆗
  emoji_no: ❌ 👎 🚫 ✖ ⛔
  emoji_search: 🔍 🔎

number_joiner: e
numbers:
  1: um uma
  2: dois duas
  3: tres
  4: quatro
  5: cinco
  6: seis
  7: sete
  8: oito
  9: nove
  10: dez
  11: onze
  12: doze
  13: treze
  14: catorze quatorze
  15: quinze
  16: dezesseis dezasseis
  17: dezessete dezassete
  18: dezoito
  19: dezenove dezanove
  20: vinte
  30: trinta
  40: quarenta
  50: cinquenta cincoenta
  60: sessenta
  70: setenta
  80: oitenta
  90: noventa
  100: cem
ordinals:
  1: primeiro primeira
  2: segundo segunda
  3: terceiro terceira
  4: quarto quarta
  5: quinto quinta
  6: sexto sexta
  7: setimo setima
  8: oitavo oitava
  9: nono nona
  10: decimo decima
  20: vigesimo vigesima
  30: trigesimo trigesima

# Spellings of one sound, as regular expressions. A long word written by ear is the one that sounds the same: "atrazado", "priciso".
sounds: {s: 'ss|z|s?c(?=[ei])', i: '(?<=[^aeiou])e(?=[^aeiou][aeiou]\w)'}
