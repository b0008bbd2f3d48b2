# Filing rules, matched against a whole line. See words.yaml for the notation.
opening: '(?:regra : )?(?:(?:tudo|o) que (?:for|e|falar?|citar?|mencionar?) (?:de |sobre )?|(?:tudo|todas? (?:as )?notas?|(?:as )?notas?|anotac(?:ao|oes)|assuntos?|coisas?) (?:sobre|de|do|da|com) |(?:sempre que|quando) (?:eu )?(?:falar|citar|mencionar) (?:de |do |da |em |sobre )?)?(?:<article> )?'
shapes:
  - '(?P<subject>.+?) (?:, )?(?:sempre )?(?:leva|levam|ganha|ganham|recebe|recebem|usa|usam|tem|e|→) (?:sempre )?(?:a )?(?:tag|etiqueta) (?P<tag><w>)'
  - '(?P<subject>.+?) (?:, )?(?:sempre )?(?:e|sao|vai|vao|fica|ficam|entra|entram|pertence|pertencem|=|→|:) (?:sempre )?(?:(?:em|na|no|para|a|de|da|do|como) )?(?:a )?(?:categoria )?(?P<category>.+)'
  - '(?:classifi(?:car|ca|que)|guardar?|salvar?|colocar?) (?P<subject>.+?) (?:sempre )?(?:como|em|na) (?:categoria )?(?P<category>.+)'
# Words that make the line a denial, or a fact about the user ("minha linguagem favorita é Python").
denials: [nao, nunca, nem, eu, favorito, favorita, preferido, preferida, principal]
aliases:
  pbi: Power BI
  powerbi: Power BI
  outro: Other
  outros: Other
  outra: Other
  outras: Other
