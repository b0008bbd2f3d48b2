# What people say about their work, in the notation of suggest/words.yaml.
cues:
  revision:
    - 'fix(?:es|ed|ing)?|chang(?:e|es|ed|ing)|updat(?:e|es|ed|ing)|wrong|missing|add(?:s|ed|ing)?|incorrect|errors?'
    - "should be|(?:not|isn't) (?:quite )?right|revis(?:e|ed)"
    - 'corri(?:ge|ja|gir|gi|gindo)|correcao|consert(?:a|e|ar)|arrum(?:a|e|ar)|ajust(?:a|e|es|ar)|mud(?:a|e|ar)|alter(?:a|e|ar)'
    - 'atualiz(?:a|e|ar)|adicion(?:a|e|ar)|acrescent(?:a|e|ar)|inclu(?:i|a|ir)|refaz(?:er)?|refaca|revis(?:a|ar)|reescrev(?:e|a|er)'
    - 'errad[oa]s?|incorret[oa]s?|erros?|falt(?:a|am|ou|aram|ando)|(?:deveria|devia|tinha que|era para) (?:ser|estar|ter)'
    - 'nao (?:esta|ficou|e) (?:certo|correto|isso|assim|bem isso)|nao era (?:isso|assim)'
  praise:
    - 'great|perfect|exactly|good(?! (?:morning|afternoon|evening|night|luck))|excellent|awesome|well done'
    - 'otim[oa]s?|perfeit[oa]s?|exatamente|exato|excelentes?|isso mesmo|(?:era|e) isso|mandou bem|arrasou|adorei|maravilha|sensacional'
    - '(?<=ficou )(?:bom|boa|show|top|legal|massa)|(?<=esta )(?:bom|boa|show|top)|(?<=muito )(?:bom|boa)|bom trabalho'
    - '^(?:bom|boa|show|top)(?=$| [.!])|^boa(?= ,)'
  delivery:
    - 'entreguei|entregamos|terminei|terminamos|finalizei|finalizamos|concluimos|publiquei|implementei|(?:ficou|esta) pront[oa]|finished|shipped|delivered'
  denial:
    - "(?:nao|nem|nada|sem|nenhum|nenhuma|not|no more|isn't|wasn't|didn't|don't|never|nothing)(?: (?:esta|ficou|foi|e|era|tem|teve|deu|ha|mais|muito|tao|me|precisa|de|a|para|so|very|that|to))*$"

  rating:
    - '^(?:(?:eu )?(?:dou|daria|acho que|minha nota e|vai de|foi|rating) )?(?:(?:uma? )?nota (?:: )?|um (?=\d)|uns |umas )?(?P<stars>\d{1,3}(?:/5)?|zero|uma?|dois|duas|tres|quatro|cinco|dez)(?: de 5)?(?: (?:estrelas?|stars?))?(?=$| [.,;:!-]| (?:mas|porque) )'
  skip:
    - '^(?:(?:ah|nao|agora) (?:, )?)?(?:pode |vou |quero |prefiro )?(?:pul(?:a|ar|o|e)|skip|pass(?:o|ar?))(?: (?:isso|essa|ai|a nota|a avaliacao|mesmo|mesmo assim))?(?: [.!])?$'
    - '^(?:nao , )?(?:(?:eu |ja disse que )?(?:nao (?:quero|vou|sei)|prefiro nao)(?: (?:dar|avaliar|responder|comentar|dizer))?(?: (?:uma |a )?nota)?(?: (?:agora|nao|mesmo))?|sem (?:nota|avaliacao|comentarios?)|nada(?: a (?:dizer|comentar|declarar|acrescentar))?|nao(?: , obrigad[oa])?|no|agora nao|depois|sei la|tanto faz|deixa (?:para la|sem nota|quieto)|nenhuma?|so isso)(?: [.!])?$'

  what_worked_label:
    - '(?:o que )?(?:funcionou(?: bem)?|deu certo|foi bem|bom|(?:pontos? )?(?:positivos?|fortes?)|(?:what )?worked(?: well)?) :'
  what_didnt_label:
    - "(?:o que )?(?:nao funcionou|nao deu certo|(?:a |pode |poderia |podia |para )?melhorar|melhorias?|ruim|(?:pontos? )?(?:negativos?|fracos?)|(?:what )?(?:didn't(?: work)?|could be improved)|(?:to )?improve) :"
  notes_label:
    - '(?:obs|observac(?:ao|oes)|notas?|notes?) :'
  turn:
    - '(?:, )?(?:mas|porem|so que|entretanto|but|however)(?: ,)?|(?:, (?:e )?|e )(?=(?:faltou|faltaram|poderia|podia|(?:o que )?(?:nao funcionou|pode melhorar|melhorar :|funcionou :)))'
  liking:
    - '^(?:eu )?(?:gostei|gostamos|adorei|curti|foi (?:bom|otimo))'
  approval:
    - 'funcion(?:ou|aram)|ajud(?:ou|aram)|gostei|gostamos|curti|deu certo|deram certo|deram confianca|deu confianca|fluiu|facilit(?:ou|aram)|valeu a pena|acertamos|bem feit[oa]s?'
    - 'bo(?:m|a|ns|as)|clar[oa]s?|clareza|ut(?:il|eis)|rapid[oa]s?|bem|organizad[oa]s?|worked|helped|liked|clear|useful|helpful'
  complaint:
    - 'falt\w+|poderiam?|podiam?|deveriam?|melhorar|precis(?:a|ava|amos)|demor\w+|confus[oa]s?|ruim|ruins|dificil|lent[oa]s?|atrapalh\w+|atras\w+|retrabalho|pouc[oa]s?'
    - '(?<!bom )(?<!boa )demais|vag[oa]s?|ras[oa]s?|(?:muito|meio) long[oa]s?|incomplet[oa]s?|problemas?|esquec\w+|perd\w+ tempo|could|should|lacked|missing|too|slow|unclear|confusing|needs?'

numbers: {zero: 0, um: 1, uma: 1, dois: 2, duas: 2, tres: 3, quatro: 4, cinco: 5, dez: 10}

# Words that say how it went but not what: two comments are not alike for sharing them.
opinions: faltar faltou ajudar ajudou gostar gostei atencao manter excelente perfeito great good worked helped missing
