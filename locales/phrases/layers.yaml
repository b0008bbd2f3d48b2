# What decides where a piece of knowledge goes, whether it is worth keeping, and how two notes compare.
# Cues are regular expressions over whole words, written without accents or capitals.
cues:
  # How the person likes things done, whatever the project.
  preference:
    - 'eu (?:sempre|nunca|jamais|nao gosto|nao quero|so uso|nao uso|sou|moro|falo)'
    - '(?:prefiro|costumo|odeio|detesto|gosto (?:de|mais|que|quando)|faco questao)'
    - '^(?:sempre|nunca|jamais) (?:uso|faco|quero|escrevo|rodo|reviso|respond[ae]|escrev[ae]|fal[ae]|use|faca|mande|mostre|me)'
    - '(?:minha preferencia|meu nome e|me cham[ae] de)'
    - 'i (?:always|never|prefer|like|hate)'
  # A preference that is stated firmly enough to be proposed without being asked.
  habit:
    - '^(?:eu )?(?:sempre |nunca )?(?:prefiro|costumo|faco questao)'
    - '^eu (?:sempre|nunca|jamais) (?!(?:vi|fui|fiz|quis|tive|disse|soube|tinha|esqueco|me)\b)(?!\w+(?:ei|ava|ia)\b)\w+'
    - '^i (?:always|never|prefer)'
  # True only for a while.
  temporary:
    - '(?:hoje|hj|amanha|amn|ontem|anteontem|por enquanto|no momento|agora ha pouco|mais tarde|daqui a|today|tomorrow)'
    - '(?:n?ess[ae]|n?est[ae]|proxim[ao]) (?:semana|mes|sprint|manha|tarde|noite)'
    - '(?:semana|mes) (?:que vem|passad[ao])'
  # Outweighs `temporary`: "a partir de hoje", "sempre deixo pronto o que vence amanhã".
  standing:
    - '(?:a partir de|em diante|sempre|nunca|jamais)'
  choice:
    - '(?:decid\w+|opt(?:ei|amos|ou)|escolh\w+|combinamos|adot\w+|vamos (?:usar|de|ficar)|usamos|padrao|prefiro)'
  replacement:
    - '(?:troc\w+|troquei|substitu\w+|migr\w+|mudei|mudamos|saimos)'
  # "tudo de gateway vai pra Power BI" is a filing rule; "o problema é pessoal" only looks like one.
  rule:
    - '(?:regra|sempre|categoria|tudo|todas?|notas?|classifi\w+)'
  description:
    - '^(?:o|a|os|as|meu|minha|ess[ea]|est[ea]|aquel[ea]|isso|el[ea]|aqui|agora|hoje)'
    - '(?:outr[oa]s?)[.!]*$'
  event:
    - '^(?:hoje |hj |ontem |eu |ja )*(?:\w{3,}ei|fiz|fui|recebi|corri|vendi|li|comi|dormi|assisti|pedi|abasteci)'
  speculation:
    - '(?:acho que|acho q|talvez|sera que|sera q|pode ser que|quem sabe|nao sei se|parece que|desconfio|suspeito que|maybe)'
    - '^(?:e se|ideia)'
  # Advice that is true anywhere, and so teaches nothing.
  generic:
    - '(?:boas praticas|codigo limpo|e (?:muito )?importante (?:testar|documentar|comentar|se organizar))'
  # A reusable principle, as opposed to the report of an incident.
  principle:
    - '(?:sempre|nunca|jamais|todo|toda|padrao|regra|convencao|tem que|tem q|precisa|exige|so funciona|so aceita|cuidado|senao)'
  # Where the explanation of a statement begins.
  reason:
    - '(?:porque|pq|pois|ja que|visto que|por causa|senao|because)'
  # Where the option that lost begins.
  rejected:
    - '(?:em vez d[eoa]s?|ao inves d[eoa]s?|no lugar d[eoa]s?|e nao|instead of)'
  negation:
    - '(?:nao|nunca|jamais|nem|sem|not|never)'
    - '(?:parei|paramos|deixei|deixamos|desisti|desistimos) d[eoa]'
    - '(?:cancelad[ao]s?|cancelei|cancelamos|abandonei|abandonamos|evit[ae]r?|odeio|detesto)'

# "no projeto Atlas", "projeto Atlas: ...". Matched against the text as written.
project: '(?i)(?:^|\b[nd]o |\bpro |\bpara o )projeto\s+["“]?(\w[\w.-]*\w)'

# Words that frame a statement without being what it is about.
framing: >-
  nunca jamais not never parei paramos deixei deixamos desisti desistimos cancelado cancelada cancelei cancelamos abandonei abandonamos
  evitar evita evite odeio detesto prefiro gosto costumo sempre agora mesmo gente vamos vou vai usar usa uso usamos usando
  decidi decidimos decidido optei optamos escolhi escolhemos combinamos combinado ficar fica ficou ficamos adotar adotamos
  funciona funcionou rola rolou serve adianta bem partir
  todo toda todos todas passou passa mudou mudei mudamos troquei trocamos substitui substituimos migrei migramos remarcado remarcada
  acontece feira h hs hora horas

# Two notes that differ only in one of these give different answers to the same question.
values:
  weekday: segunda terca quarta quinta sexta sabado domingo
  month: janeiro fevereiro marco abril maio junho julho agosto setembro outubro novembro dezembro
  daytime: manha tarde noite madrugada
  number: dois duas tres quatro cinco seis sete oito nove dez onze doze quinze vinte trinta cem
  frequency: diario diaria semanal quinzenal mensal trimestral semestral anual
  verdict: aprovado aprovada aprovou reprovado reprovada reprovou recusado recusada recusou negado negada negou
  switch: ligado ligada desligado desligada ativado ativada desativado desativada permitido proibido obrigatorio opcional
  length: curto curta curtos curtas longo longa longos longas detalhado detalhada detalhados detalhadas
  shade: claro escuro
  presence: presencial remoto remota online

# Endings that tell a file's name from a site's or a library's.
file_extensions: >-
  py ipynb ts tsx jsx json yaml yml toml ini cfg md txt csv sql sh ps1 bat html css pbix pbip pbit xlsx dax tmdl
  go rs java kt rb php cs cpp xml lock

# What separates the names in "junta as tags pbi, powerbi e power-bi".
between_tags: '(?i)\s*,\s*|\s+(?:e|com)\s+(?:a\s+)?(?:tag\s+)?|\s+(?=#)'
