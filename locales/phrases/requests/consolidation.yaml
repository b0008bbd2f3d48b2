# The parts of a consolidation that can be asked for alone, the digest of a subject, and shortcuts.

slots: approve others position reject spare through

macros:
  tidy_entries: '[<all>] [<the>] [<my>] (<note> | coisas | memorias) | tudo | [tudo] o que'
  tidy_aged: antigo/s | antiga/s | velho/s | velha/s | parado/s | parada/s
  tidy_amount: >-
    (um | uma) {amount=1} | dois {amount=2} | tres {amount=3} | quatro {amount=4} | cinco {amount=5} | seis {amount=6}
    | oito {amount=8} | nove {amount=9} | dez {amount=10} | doze {amount=12} | {amount:@number}
  tidy_age: '[com | de | ha | faz | que] [mais] [de | [do] que] <tidy_amount> ((mes | meses) {unit=month} | ano/s {unit=year}) [atras]'
  tidy_tag: '[<the>] (tag/s | etiqueta/s)'
  tidy_everywhere: (<in> | <of>) (<all> [<the> <note>] | <the> <note>)
  tidy_rename: renomeia | renomeie | renomear | renomea | <change> o nome <of>

  # A typed answer to a numbered batch of proposals. It means something only under that card.
  tidy_one: '[<the>] [proposta/s | item | itens] [[de] numero/s] <place> [proposta]'
  tidy_some: >-
    [da | de | as] [propostas] {position:@number} ~ (a | ate [a]) {through:@number}
    | <tidy_one> ate [a] {through:@number} | <tidy_one> ([e] <tidy_one>)*
    | as (duas | 2) primeiras {position=1} {position=2} | as (tres | 3) primeiras {position=1} {through=3}
  tidy_only: so | somente | apenas
  tidy_rest: >-
    (<all> [as propostas] | o resto | as (outras | demais))
    [(menos | exceto | fora | tirando | so nao | com excecao <of>) {spare:<tidy_some>}]
  tidy_yes: aprova | aprove | aprovo | aprovar | aceita | aceito | aceitar | aplica | aplique | aplicar
  tidy_no: >-
    rejeita | rejeite | rejeito | rejeitar | recusa | recuso | recusar | reprova | descarta | descarte | ignora
    | nao (<tidy_yes> | faz | quero)
  tidy_verdict: >-
    (<tidy_yes> [<tidy_only>] | [faz | quero] <tidy_only> | faz) {approve:<tidy_some>} | <tidy_no> [<tidy_only>] {reject:<tidy_some>}
    | <tidy_yes> <tidy_rest> {others=approve} | <tidy_no> <tidy_rest> {others=reject}
    | &(<all> (menos | exceto)) <tidy_rest> {others=approve}
  # An opening "o chefe" is somebody else, not a way to call the bot.
  tidy_choice: '!<the> <opening> <tidy_verdict> ([e | mas] <tidy_verdict>)* <closing> !%(... ?)'

dream:
  scored_as: consolidate
  patterns:
    'dream | consolidate [[my] memories] | extract learnings | clean up [my] memories':
      dream: {}
      extract learnings: {}
    '(extrai | extraia | extrair) [<the>] [<my>] (aprendizados | licoes)':
      extrai os aprendizados: {}

archive_old:
  scored_as: consolidate
  slots: amount unit
  patterns:
    '<archive> !(<determiner> (nota | anotacao | registro | entrada | item)) <tidy_entries> [que] [tem | tiver | for | e | esta/o | estiver] ([mais] <tidy_aged> [<tidy_age>] | <tidy_age>)':
      arquiva as notas antigas: {}
      arquiva tudo que tem mais de 6 meses: {amount: 6, unit: month}
      arquivar entradas com mais de um ano: {amount: 1, unit: year}
    '<archive> (as antigas | os antigos | as velhas) [<tidy_age>]':
      arquiva as antigas: {}

merge_entries:
  scored_as: consolidate
  slots: all other query target
  patterns:
    '<merge> !((as | essas | estas) (duas | tres)) {target:<references>} [com {other:<references>}] [em uma [so] | numa [so]]':
      junta a 1 e a 2: {target: a 1 e a 2}
      junta as notas 1 e 3: {target: as notas 1 e 3}
    '<merge> [<all>] [<the>] [<my>] [duas | tres] <note> (<about> | <of>) !(<my> | memoria) {query} [em uma [so] | numa [so]]':
      junta as notas sobre o gateway: {query: o gateway}
    '<merge> ((essas | estas) [duas | tres] | as (duas | tres)) [<note>] {all=yes}':
      junta essas duas: {all: yes}

tidy_tags:
  scored_as: consolidate
  patterns:
    '(<tidy> | <consolidate> | <merge> | faz [uma] (faxina | limpeza) <in>) [<the>] [<my>] (tags | etiquetas) [parecidas | repetidas | duplicadas]':
      organiza as tags: {}
      junta as tags repetidas: {}

merge_tags:
  scored_as: consolidate
  slots: new old
  patterns:
    '<tidy_rename> <tidy_tag> {old} (para | por | como) {new} [<tidy_everywhere>]':
      renomeia a tag pbi para power-bi: {old: pbi, new: power-bi}
    '<tidy_rename> {old:@hashtag} (para | por) {new}':
      'renomeia #pbi para #power-bi': {old: '#pbi', new: '#power-bi'}
    '(<change> | substitui | substitua | substituir) <tidy_tag> {old} (para | por) {new} <tidy_everywhere>':
      troca a tag pbi por power-bi em todas as notas: {old: pbi, new: power-bi}
    '<merge> <tidy_tag> {old} (<in> | como | para) [tag] {new}':
      junta as tags pbi e powerbi em power-bi: {old: pbi e powerbi, new: power-bi}
    '<merge> <tidy_tag> {old:@any @any* (e | com | ,) @any @any*}':
      junta as tags reuniao e reunioes: {old: reuniao e reunioes}

remove_tag:
  scored_as: consolidate
  slots: old
  patterns:
    '(<erase> | <take>) <tidy_tag> {old} <of> <all> [<the> <note>]':
      remove a tag rascunho de todas as notas: {old: rascunho}

list_tags:
  scored_as: stats
  patterns:
    '(<list> | <show>) [<all>] [<the>] [<my>] (tags | etiquetas) | <my> tags | (quais | que) [sao] [<the>] [<my>] (tags | etiquetas) [que] [eu] [ja] [tenho | uso | usei | existem]':
      quais tags eu tenho?: {}
      lista as tags: {}
      minhas tags: {}

digest:
  scored_as: search
  slots: query
  patterns:
    '[me] (resume | resuma | resumir | sintetiza | compila | [faz | faca | fazer | da | monta] [um | o] (resumo | apanhado | resumao) de) [<here>] tudo [[o] que [<we>] [ja] (<i_saved> | <say.past> | tem | tenho | temos | sabe | sei)] (<about> | <of>) !(<period> <closing> | <when> <closing>) [<determiner>] {query}':
      resume tudo sobre o gateway: {query: gateway}
      resumo de tudo sobre férias: {query: férias}
      faz um resumo de tudo que eu anotei sobre a reforma: {query: reforma}
    '[me] (resume | resuma | resumir) o que [<we>] [ja] (<i_saved> | <say.past> | tem | tenho | temos) <about> [<determiner>] {query}':
      resume o que já falamos sobre férias: {query: férias}
    '[<show> | <create>] [<the> | <a>] linha do tempo (<about> | <of>) {query}':
      linha do tempo da migração: {query: migração}

create_shortcut:
  scored_as: none
  slots: name text
  patterns:
    '(<create> | novo) [<a> | <the>] atalho [chamado] {name} (: | para | que (faz | roda)) {text} $':
      cria um atalho /pendencias para o que está pendente de gestão: {name: /pendencias, text: o que está pendente de gestão}
      'novo atalho semana: recap dessa semana': {name: semana, text: recap dessa semana}

remove_shortcut:
  scored_as: delete
  slots: name
  patterns:
    '(<erase> | <take> | esquece) [<the>] atalho {name}':
      apaga o atalho /pendencias: {name: /pendencias}

list_shortcuts:
  scored_as: help
  patterns:
    '[<list> | <show> | quais [sao]] [<the>] [<my>] atalhos':
      meus atalhos: {}
