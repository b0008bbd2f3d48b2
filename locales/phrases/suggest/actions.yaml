# Who is to do what, in minutes and promises. Regular expressions over text without accents or capitals; `<name>` is another of them.
patterns:
  infinitive: '(?:(?:me|nos|se|te|lhe|ja|so) )?(?!(?:<not_verbs>|quer|estiver|tiver|der|puder|quiser)\b)(?:[a-z]+(?:ar|er|ir)|ir|[a-z]+por)\b'
  in_charge: '(?:responsave(?:l|is) (?:por|em|de)|(?:encarregad|incumbid)[oa]s? de)'
  # The openings of an item, each up to the words of its errand. Whoever does it comes just before, or is `who`.
  promise: |-
    (?:(?:ficou|fica|ficara|ficaram|ficam|ficarao|vai ficar|esta|e) <in_charge>|(?:ficou|fica|ficara|ficaram|ficam) de|prometeu(?: que (?:vai|ia))?|prometeram
    |se (?:comprometeu|comprometeram|dispos|ofereceu|prontificou|encarregou|encarrega|compromete) (?:a|em|de|pra|para)|(?:combinou|topou|assumiu)(?: de)?) (?=<infinitive>)
  charge: '(?:(?:ficou|fica|ficara|ficaram|ficam) (?:com|responsave(?:l|is) pel[oa]s?|encarregad[oa]s? d[oa]s?)|assumiu|assume|cuida d[oa]s?) '
  plan: '(?:(?:disse|falou) (?:que|q) )?(?:vai|vao|ira|irao|deve|devera|devem|deverao|precisa|precisam|(?:tem|tera|vai ter) (?:que|q|de)) (?=<infinitive>)'
  own: |-
    (?:eu )?(?:(?:fico|fiquei|ficamos) (?:de|<in_charge>)|me comprometi a|prometi|vou|irei|preciso|precisamos|devo|falta
    |(?:tenho|temos|vou ter) (?:que|q|de)) (?=<infinitive>)|(?:eu )?(?:fico|fiquei) (?:com|responsavel pel[oa]s?) (?=[oa]s? )
  ours: '(?:vamos|a gente (?:vai|ficou de|precisa|tem que)) (?=<infinitive>)'
  asked: |-
    (?:(?:pedi|pedimos) (?:pro|pra|para(?: [oa])?|ao|a)|(?:cabe|cabera|coube) (?:ao|a)|(?:ficou|fica|e) (?:pro|pra|para(?: [oa])?))
    [ ](?P<who>\w+(?: \w+)??) (?=<infinitive>)
  falls_to: '(?:ao|a|para [oa]|pr[oa]) (?P<who>\w+(?: \w+)??) (?:cabe|cabera|coube|ficou|fica|sobrou) (?=<infinitive>)'
  label: '@?(?P<who>[\w.]+(?:,? [\w.]+){0,3}?)(?: \([^)]{1,30}\))?(?: ?(?::|->|=>|→)| [-–—]) '
  bare_label: '@?(?P<who>[\w.]+(?:,? [\w.]+){0,3}?) (?=<infinitive>)'
  trailer: ' ?(?:\(| [-–—] |,? ?(?:resp|responsavel|dono)\b\.?:? |@)(?P<who>[^\W\d][\w.]*(?: [^\W\d]\w*){0,2}?)(?: ?\)|,| [-–—]|$)'
  adverbs: '(?:(?:nao|tambem|tb|tbm|ja|ainda|entao|so|que|mesm[oa]|hoje|amanha|depois) )*$'
  unsure: '(?:nao|n|nem|nunca|talvez|se|caso|quem|ninguem|sera que|acho que|quando) $'
  partner: '(?:com|c/|1:1(?! com)) (?:[oa] )?(?P<who>\w+)'
  meeting: |-
    \b(?:atas?|reuniao|call|daily|weekly|retro|planning|kick-?off|alinhamento|sync|comite|assembleia|1:1|review|conversa com|conversei com|visita|encontro
    |encaminhamentos|proximos passos|acoes|status semanal)\b
  actions_heading: |-
    (?:proximos? passos?|acao|acoes|itens de acao|plano de acao|encaminhamentos?|pendencias?|tarefas?|a fazer|combinados?|to[- ]dos?|todo
    |action items?|next steps?)(?: ?:|$)
  other_heading: |-
    (?:decisao|decisoes|decidido|pauta|presentes|participantes|ausentes|obs|observac\w+|riscos?|ideias?|notas?|assuntos?|temas?|contexto|objetivos?
    |duvidas?|pontos \w+|informes?|resumo)(?: ?:|$)
  # Where an errand ends and other talk begins.
  remark: |-
    \b(?:porque|pq|pois|ja que|mas|decidimos|(?:ficou|foi) (?:decidido|combinado|definido|acertado|aprovad[oa])|a gente (?:decidiu|combinou)
    |ficou assim|combinamos|definimos|aprovamos|e isso|e so isso|acho que|a proxima reuniao|proxima reuniao|todo mundo|todos concordaram)\b
  loose_end: '(?:(?:^|[ ,]+)(?:e|ai|dai|entao|tambem|ne|ta|ah|enquanto|ja|que|depois|por fim|alem disso|prazo|ate))*[ ,.;:!(–—-]*$'
  new_clause: '[ ,]+(?:e )?(?:ai )?(?:o|a|os|as|eu|ele|ela|ai|dai|entao|ne|ta)\b'
  opening_date: '\bate (?:o )?(?:dia )?[\w/-]+,? $'
  own_verb: '(?:^|(?<=, )|(?<= e ))\w+(?:o|ei)\b'
  object: ' (?:o|a|os|as|um|uma|com|pro|pra|para|pros|pras|tudo|todos|todas|dois|duas|tres|\d+)\b'
  heading_lead: '(?:(?:entao|bom|ai|e|a|o|na|no|da|do),? )*'
  next_errand: ' e (?:tambem )?(?=<infinitive>)'
  one_word_in: '[,:] \w+ $'
  more_promised: ' e de (?=<infinitive>)'

titles: seu dona senhor senhora dr dra doutor doutora sr sra prof professor professora irma irmao padre pastor tia tio vo eng meu minha
articles: o a os as
pronouns: ele ela eles elas
# Written in lower case as owners.
roles: >-
  arquiteto arquiteta engenheiro engenheira contador contadora advogado advogada gerente diretor diretora sindico sindica zelador porteiro
  cliente fornecedor fornecedora pedreiro pintor eletricista encanador marceneiro mecanico medico medica dentista professor professora
  coordenador coordenadora secretaria estagiario estagiaria chefe corretor corretora designer analista vendedor vendedora tesoureiro
  juridico financeiro comercial marketing rh ti suporte compras diretoria equipe time pessoal agencia grafica administradora imobiliaria
  mae pai irma irmao filho filha marido esposa sogra sogro tia tio
# Subjects of a forecast, and labels of a line, that are nobody.
things: >-
  sistema servidor site app aplicativo banco painel relatorio dashboard script job robo pipeline processo projeto produto programa planilha
  modelo codigo deploy backup api preco valor custo multa taxa meta prazo contrato aluguel obra loja carro festa evento reuniao call chuva
  mercado casa escola trabalho feira viagem mudanca versao ferramenta plano regra lei ata pauta status urgente importante atencao gente
  decidimos decidi optamos resolvemos combinamos definimos vamos vou preciso precisamos falta quero queremos tentar pode podemos bora queira favor
# Verbs that tell what will happen to someone, not what they are to do.
happenings: >-
  ser estar ficar ter haver continuar sair viajar faltar participar chegar voltar vir ir casar nascer morar gostar adorar querer poder
  custar durar demorar atrasar acabar cair crescer acontecer vencer entrar aposentar descansar dormir precisar achar saber
deeds: >-
  abrir acompanhar agendar ajustar alinhar alugar analisar apresentar aprovar arrumar assinar atualizar avaliar avisar buscar cadastrar calcular
  cancelar chamar checar cobrar comprar comunicar conciliar conferir configurar confirmar consertar consultar contar contratar conversar convidar
  corrigir cotar criar cuidar definir desenhar devolver disparar divulgar documentar elaborar emitir encaminhar entregar entrevistar enviar
  escrever estudar falar fazer fechar finalizar imprimir instalar investigar levantar levar liberar ligar limpar mandar mapear marcar medir
  migrar montar negociar orcar organizar pagar passar pedir pegar pesquisar pintar preparar procurar providenciar publicar redigir refazer
  renovar reservar resolver responder rever revisar separar solicitar subir terminar testar trazer treinar trocar validar ver verificar visitar
# The present and the future of those verbs, where no rule gives them.
irregular:
  {faz: fazer, faco: fazer, fara: fazer, farao: fazer, farei: fazer, refaz: refazer, refara: refazer, traz: trazer, trago: trazer,
  trara: trazer, trarao: trazer, trarei: trazer, ve: ver, vejo: ver, peco: pedir, sobe: subir, confiro: conferir, corrijo: corrigir}
endings: {ar: a am o ara arao arei, er: e em o era erao erei, ir: e em o ira irao irei}
# "Ficou com" these is no errand.
states: medo duvida duvidas raiva pena vergonha receio febre gripe dor sono fome saudade ciume que
prepositions: com pro pra para do da de no na ao em
