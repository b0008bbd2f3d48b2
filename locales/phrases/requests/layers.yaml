# Pinning knowledge to the memory layers, seeing it and forgetting it.

macros:
  layers_pin: fixa | fixe | fixar | (deixa | deixe) fixado
  layers_pinned: fixado/s | fixada/s
  layers_forget: esquece | esqueca | esquecer
  layers_from_now: (de agora | daqui | de hoje) (em diante | para frente) | a partir de (agora | hoje)
  layers_filed: >-
    <the> categoria @any | categoria @any | power bi | pbi | python | gestao | pessoal | git

pin:
  scored_as: save
  slots: content
  patterns:
    '<layers_pin> [<here>] [isso] (<in_memory> [que] | : | que) {content} $':
      'fixa: o deploy sai só com a revisão aprovada': {content: o deploy sai só com a revisão aprovada}
      fixa na memória que a contadora só responde por e-mail: {content: a contadora só responde por e-mail}
    '[nova | (<create> | <save> | <put>) [<a> | <this> | <the>] [nova]] regra : {content} $':
      'regra: gateway é Power BI': {content: gateway é Power BI}
      'cria uma regra: boleto leva a tag financeiro': {content: boleto leva a tag financeiro}
    '(lembra | lembre) [se] [de] que {content:<in> projeto @any [<we>] (sempre | nunca) @any ...} $':
      lembre que no projeto Atlas a gente sempre usa uv: {content: no projeto Atlas a gente sempre usa uv}
    '(<create> | <save>) (<a> | <this> | <the>) regra [de] que {content} $':
      cria uma regra de que pandas é Python: {content: pandas é Python}
    '(<layers_from_now> | (lembra | lembre) [se] [de] que !<determiner>) {content:@any [@any] [@any] (e | sao | vai | vao | fica/m | entra/m) [sempre] [<to> | <in>] <layers_filed>} $':
      lembre que dax é Power BI: {content: dax é Power BI}
      de agora em diante gateway é Power BI: {content: gateway é Power BI}

pinned:
  scored_as: recap
  patterns:
    '[<show> | <list> | <see> | quais [sao]] [<the>] [<my>] [itens | coisas | notas] <layers_pinned>':
      mostra os fixados: {}
      meus fixados: {}
    '[<show> | <list>] [o] que [que] ((esta | tem | ficou | [eu] tenho) <layers_pinned> | [eu] fixei) [<in_memory>]':
      o que está fixado?: {}
    '(<show> | <list> | <see> | quais [sao]) [<the>] (<my> (preferencias | regras) | camadas [<of> memoria]) | <my> (preferencias | regras)':
      quais são minhas preferências?: {}
      mostra as camadas da memória: {}
    'o que voce sabe (sobre | de) mim':
      o que você sabe sobre mim?: {}

forget_pin:
  scored_as: delete
  slots: topic
  patterns:
    '(desafixa | desafixe | desafixar | desfixa) [[<the>] [<of> | <about>] {topic}]':
      desafixa o do gateway: {topic: gateway}
      desafixa o 2: {topic: 2}
    '<layers_forget> que {topic:eu (sempre | nunca | prefiro | gosto | costumo | odeio) ...}':
      esquece que eu sempre uso tabs: {topic: eu sempre uso tabs}
    '(<layers_forget> | <erase> | <take>) [<the> | <this> | <that>] [<my>] (regra | preferencia | [item] <layers_pinned>) [[<of> | <about> | [de] que] {topic}]':
      esquece a regra do gateway: {topic: gateway}
      apaga minha preferência de respostas curtas: {topic: respostas curtas}
    '(<erase> | <take>) {topic} <of> <layers_pinned>':
      tira o gateway dos fixados: {topic: o gateway}
