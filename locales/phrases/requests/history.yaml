# Questions that are answered from the dates of the notes. Their subject and period are read from the whole clause.

slots: asking measured

macros:
  tell_me: '[me] (diz | diga | fala | ve | calcula | conta) [<here>] [para mim] | [voce] (sabe | lembra) | saber'
  asks_back: '<short> [<tell_me>] [(<of> | com | <in>) [<the>] @any [@any] | <period> | <in_all>]'
  cleft: '[que | e que | foi que]'
  moved_money: >-
    gastei | gastamos | gastou | paguei | pagamos | recebi | recebemos | recebeu | ganhei | faturei | faturamos | faturou
    | vendi | vendemos | vendeu | entrou | abasteci | investi | torrei | (me | ja) (pagou | pagaram) | foi gasto
  moved_goods: >-
    <moved_money> | comprei | compramos | colhi | colhemos | entreguei | entregamos | produzi | produzimos | atendi | atendemos
    | plantei | plantamos | usei | usamos | tomei | bebi | li | corri | andei | pedalei | nadei | rodei | trabalhei | estudei | dormi
  goods: (quantos | quantas) !(vezes | dias | <thing> | <topic> | lembretes) @any [de @any]
  in_all: no total | ao todo | somando tudo
  used_to: era | eram | estava | estavam | custava | custavam | cobrava | pagava | ficava | morava | usava | valia | tinha
  asked_value: (como | qual | quais | quanto/s | quantas | quem | onde | quando | que | o que | em quanto | com quem) [e que]
  back_then: '&(<in> | <in_this> | ano | mes | semana | ate) <period>'
  of_the_bot: '... (<note> | pendente/s | aberto/s | agenda | marcado | para fazer | <saved>)'

history:
  scored_as: none
  slots: asking measured
  patterns:
    ? >-
      <asks_back> quantas vezes !(... (por | ao) (dia | semana | mes | ano) | [<we>] (posso | pode | devo | tenho | tem | preciso | vou | [ja] te))
      @any ... {asking=count} $
    : quantas vezes fui na academia esse mês?: {asking: count}
    '<short> [<we>] (fui | fomos | @unknown) ... !<in> @any quantas vezes [<period>] {asking=count} $':
      fui na academia quantas vezes em março?: {asking: count}
    '<asks_back> !<of_the_bot> (quantos | quantas) (dias | @unknown) [<we>] [ja] (fiz | fizemos | tive | tivemos | fui | faltei) ... {asking=count} $':
      quantas consultas fiz esse mês?: {asking: count}
    ? >-
      <asks_back> ((quando | qual | [em] que dia) <cleft> [foi] [mesmo] [a] ultima vez | &(... ?) [a] ultima vez
      | (faz | ha | tem) quanto tempo (que | desde | [eu] nao) | quanto tempo (faz | tem) (que | desde) | desde quando [eu] nao) ... {asking=last} $
    : quando foi a última vez que troquei o óleo?: {asking: last}
      faz quanto tempo que não vou ao dentista?: {asking: last}
    '<asks_back> quando ... (pela ultima vez | por ultimo | [<of>] [a] ultima vez) {asking=last}':
      quando cortei o cabelo pela última vez?: {asking: last}
    '<asks_back> quando [que] foi [<the>] [<my>] (ultima | ultimo) !<note> @any ... {asking=last} $':
      quando foi a última revisão do carro?: {asking: last}
    '<asks_back> quando [que] (foi [a] primeira vez ... | ... pela primeira vez) {asking=first} $':
      quando foi a primeira vez que fui ao pilates?: {asking: first}
    ? >-
      <asks_back> (quanto [de @any] <cleft> [<we> | <the> @any] [ja] <moved_money> | [<we>] [ja] <moved_money> quanto &(<of> | com | <in> | <period> | $)
      | quanto [que] (deu | foi | ficou | saiu) (o total | tudo | de ... <period> | ... <in_all>)
      | %<in_all> (quanto [que] (deu | foi | ficou | saiu) | (deu | foi | ficou | saiu) quanto)) ... {asking=sum} $
    : quanto gastei com gasolina em março?: {asking: sum}
      gastei quanto de uber?: {asking: sum}
      somando tudo deu quanto de diesel?: {asking: sum}
    ? >-
      <asks_back> !<of_the_bot> ((soma | some) [<here>] [para mim] &(<the> | <my> | tudo | quanto)
      | (qual | quais | quanto) [foi | foram | e] [<the>] [<my>] (total | gasto/s) (<of> | com | gasto | que | <in>)
      | total (<of> | gasto | com) !(... (@number | @figure | : | nao))) ... {asking=sum} $
    : soma os gastos com uber: {asking: sum}
      qual o total de mercado em março?: {asking: sum}
    '<asks_back> (quantos (km | quilometros | litros | quilos | kg) | quantas horas) !(... (tem | tenho | faltam | dura | leva)) ... <period> {asking=sum} {measured=yes}':
      quantos km corri em março?: {asking: sum, measured: 'yes'}
    ? >-
      <asks_back> !<of_the_bot> (<goods> <cleft> [<we>] [ja] (<moved_goods> ... | @unknown (<period> | <in_all>))
      | [<we>] [ja] <moved_goods> <goods> ...) {asking=sum} {measured=yes} $
    : quantas sacas vendi em março?: {asking: sum, measured: 'yes'}
      comprei quantos sacos de cimento?: {asking: sum, measured: 'yes'}
      quantos bolos assei esse mês?: {asking: sum, measured: 'yes'}
    ? >-
      <asks_back> (o que <cleft> (mudou | mudaram | alterou) !(foi | e) | mudou alguma coisa | (teve | houve) [alguma] mudanca
      | [qual | mostra] [<the>] (historico | evolucao) <of> (preco/s | valor | mudancas) | quais [foram] [as] mudancas
      | como (mudou | evoluiu | variou)) ... {asking=changes} $
    : o que mudou no contrato da Orbitel?: {asking: changes}
    ? >-
      <asks_back> (<asked_value> ... <used_to> ... (antes [<of> ...] | anteriormente | antigamente)
      | antes (<used_to> (quanto | qual | como | onde | quem) | <asked_value> <used_to> ...)
      | (qual | quanto | quem) [<used_to>] [<the>] [<my>] [@any] (antigo | antiga | anterior) ...) {asking=before} $
    : qual era a senha do wifi antes?: {asking: before}
      quanto era antes?: {asking: before}
    'e antes [disso] {asking=before} $':
      e antes?: {asking: before}
    ? >-
      <short> [<tell_me>] !<of_the_bot> (<asked_value> ... <used_to> (!que @any)* <back_then> | <back_then> <asked_value> ... <used_to> ... $)
      {asking=then}
    : como estava o preço do concreto em janeiro?: {asking: then}
      como estava em janeiro?: {asking: then}
