# Named lists.

slots: new query
macros:
  few_words: '!(eu | <this> | <we> | nao | <order> | <of> | ... <in>) @any [~ @any [~ @any [~ @any]]]'
  one_more_item: <lead>* {new:<few_words>} tambem $ | e &([<the> | <a>] @unknown) {new:<few_words>} $ | e na [<list_noun>] <of> {query} (, | :) {new:<few_words>} $
  not_needed: '[...] (nao (precisa | preciso | precisamos | vai precisar | vem | vai | quero) mais | nao precisa [nao] (, | $))'
  list_noun: lista | listinha | checklist
  of_another_list: '[...] (na | da | a) [<list_noun>] <of> @unknown'
  list_named: '[...] <list_noun>'
  asks_what_is_left: '[...] (falta/m | faltou | faltando | resta/m | sobrou | sobraram | restou | restante/s | ainda)'
  asks_how_it_stands: '[...] (como [e] [que] [ela] (ficou | esta) [ela | <this> @any] <closing> | nela | nele)'
  all_but: '[...] (<all> | tudinho | o resto) [...] (menos | exceto | fora | tirando | so (nao | falta | faltou))'
  all_of_it: '[...] (<all> | inteira | do zero | de novo | zera | reinicia)'
  only_ticked: >-
    [...] (marcado/s | marcada/s | riscado/s | riscada/s | comprado/s | comprada/s | feito/s | feita/s | ticado/s | ticada/s | concluido/s
    | concluida/s | (os | as | o) que [eu] ja | (ja | que) (comprei | peguei | marquei | risquei) | so (os | as | o que))
  unticking: '[...] (desmarca | desmarque | desmarcar | destica)'
  taking_out: '[...] (<take> | dai | daqui | de la | <of> (nota | anotacao | lista | <list_noun>))'

new_list:
  scored_as: save
  slots: name items
  patterns:
    '([me] (<create> | monta | monte | comeca | faz | faca) [<here>] [para mim] [<a>] [nova] | nova) <list_noun> [para mim] !(chamada | com | para mim) {name} (: | com ~ [os seguintes] [itens]) {items} $':
      'cria uma lista da mala: notebook, crachá e guarda-chuva': {name: da mala, items: 'notebook, crachá e guarda-chuva'}
    ? >-
      [gostaria de | quero | queira | e] (<create> | monta | monte | faz | faca) [<here>] ([<a>] [nova] <list_noun> | outra [<list_noun>]) [para mim]
      (chamada | com o nome [de] | %(... outra) [separada | nova] &<of>) {name} (: | com ~ [os seguintes] [itens] | e <put> [<here> | nela]) {items} $
    : cria outra chamada Natal, com nozes e peru: {name: Natal, items: nozes e peru}

clear_list:
  scored_as: update
  slots: which
  patterns:
    '(limpa | limpe | limpar | esvazia | esvazie | esvaziar | zera | zere | zerar) <the> <list_noun> [{which}]':
      limpa a lista do mercado: {which: do mercado}
