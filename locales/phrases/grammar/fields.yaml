# The values that a note can have, and the ways of pointing at one.

slots: category id kind position priority project query status tag through whole_list

macros:
  category: >-
    power bi {category=Power BI} | python {category=Python} | (gestao | gerencia | management) {category=Gestão}
    | (pessoal | pessoais | vida pessoal) {category=Pessoal} | git {category=Git} | {category:@category}
  any_category: >-
    <category> | (outros | outras | other | outro) {category=Other} | bi {category=Power BI} | py {category=Python}
  category_word: categoria | pasta | --category
  named_category: >-
    [<in> | <of> | <to> | com [a] | como | <the>] (<category_word> [de | e | para] <any_category>
    | (categoria | --category) [de | e | para] {category:!<of> !<linking> @any})
  filed_under: <named_category> | (<in> | <to> | como) [parte de | area de] <any_category>

  priority: >-
    (alta/s | alto | altissima | maxima | high) {priority=alta} | (media/s | medio | normal | medium) {priority=media}
    | (baixa/s | baixo | baixissima | minima | low) {priority=baixa}
  urgent: >-
    [muito | super | bem | mais] (urgente/s | importante/s | prioritario/s | prioritaria/s | critico/s | critica/s
    | urgentissimo) {priority=alta} | com urgencia {priority=alta}
    | (sem (pressa | urgencia) | (pouco | menos | nao e) (importante/s | urgente/s)) {priority=baixa}
  named_priority: >-
    [com | de | como | em | <to> | na] [a] ((prioridade | --priority | importancia) [e | para | como | de] <priority>
    | <priority> prioridade | <urgent>)

  is_open: >-
    (aberto/s | aberta/s | pendente/s | nao (resolvido/s | resolvida/s | concluido/s | concluida/s) | open)
    {status=aberto}
  is_discussing: >-
    ([em] (discussao | andamento | debate | analise) | em_discussao | em-discussao | sendo (discutido/s | discutida/s)
    | discutindo) {status=em_discussao}
  is_resolved: (<close.done> | feito/s | feita/s | pronto/s | pronta/s | done) {status=resolvido}
  is_archived: <archive.done> {status=arquivado}
  status: '[em] <is_open> | <is_discussing> | <is_resolved> | <is_archived>'

  kind: >-
    (decisao) {kind=decision} | ideia {kind=idea} | (licao [aprendida] | aprendizado) {kind=lesson}
    | insight {kind=insight}

  project_noun: projeto | cliente | obra
  project_word: '!(que | <determiner> | <in> | para | com | e | como | <order> | <please> | <here> | @hashtag) @any'
  project_name: '!<of> <project_word> [~ <project_word> [~ <project_word> [~ <project_word>]]]'
  # Only where it is plain that the name has ended.
  named_project: >-
    (<in> | <to> | <of>) <project_noun> [<of>] ({project:<project_name>} &: | {project:<project_word> [~ @unknown]}
    &(que | , | $ %(... <this> (<in> | <to>) <project_noun> @any [@any] $)))

  tag_word: tag/s | etiqueta/s | hashtag/s | marcador | marcadores
  tag_name: '!(e | que | com | prioridade | categoria | <in> | <of> | para | <tag_word> | <please> | <here>
    | (<put> | <take>) @any) @any'
  # Commas part tags, but a colon ends them.
  more_tags: '!: (e [a tag] | ,) {tag:<tag_name>} &(, | e | que)'
  named_tags: >-
    [com | <in> | e] [<the>] (<tag_word> | --tag) [de] {tag:<tag_name>}
    (<more_tags> | ~ {tag:<tag_name>} &(: | $ | ~ <tag_name> (: | $)))* | {tag:@hashtag}

  place: >-
    !(<a> !%(... (numero | o | item | nota) <a> !<note>)) {position:@number !(<long_unit> | <short_unit>) | @ordinal}
    | ((ultimo | ultima) {position=-1} | (penultimo | penultima) {position=-2}) !(~ <weekday>)
  label: <note> | <topic> | numero/s | no | nao ~ &@number | id | resultado/s | opcao
  reference: >-
    [<the> | <this> | <of> | <of_this> | <in> | <in_this> | ao] [[de] <label> [de] [<label>]]
    ({id:@id} | <place> [<note> | <topic> | resultado]) [<here>] [da lista]
  references: >-
    <reference> ((a | ao | ate [<the>]) {through:@number} | [e] [tambem] <reference>)*
    | <the> (dois | duas | 2) (primeiros | primeiras) {position=1} {position=2}
    | <the> (tres | 3) (primeiros | primeiras) {position=1} {through=3}
  entry_noun: <note> | <topic> | <thing> | <insight>
  current: >-
    (<this> | <of_this> | <in_this> | ele | ela | dele | dela | nele | nela) [<entry_noun>] [<here>] [que $ | que [<we>] [te] (acabei | acabou) de @any]
    | (<the> | <of> | <in>) (<note> | <topic>)
  topic_link: >-
    <about> [<determiner>] | <of> | <of_this> | que (eu | a gente) (<i_saved> | <say.past>) (<about> | <of>)
    [<determiner>]
  # "a nota do gateway", "aquele do aluguel": it can only mean an entry.
  described: >-
    [<determiner> | <of> | <of_this> | <in> | <in_this>] ((<note> | <topic>) [<here>] [<topic_link>]
    | (<thing> | <insight>) [<here>] <topic_link>) {query} | [tudo]
    (<the> | <this> | <that> | <of_this> | <in_this> | do | da | no | na) [<here>] <topic_link> {query}
  target: <references> | <current> | <described>
  loose_target: >-
    [<determiner> | <of> | <in>] !((<of> | <determiner>) $) !(@number %(... <the> @number) | <the> @number)
    !(<into> (<priority> | <status>) | (<priority> | <status>) <closing> %(... (prioridade | status))) {query}
  entry_named: ... (<determiner> | <of> | <in> | <of_this> | <in_this>) [mesma] <note> ...
  pointing: ... !(esta !<entry_noun>) <current> ...
  all_shown: (<all> | <the> (dois | duas | tres) | ambos | ambas | <this> (dois | duas | tres)) {whole_list=yes}
  target_answer: <lead>* (<all_shown> | !<weekday_named> <target> | {query}) <courtesy>* $
  # "Sexta" is a day, and "a sexta" the sixth.
  weekday_named: '[<the>] [<of>] <weekday> !%(a @ordinal)'
