# A confirmation card corrected in words.

macros:
  correcting: <set> | <save> | usa | use | e | era | <this> [<here>] e | na real e | acho que e | melhor | prefiro | nao , | pode ser | sim , | mas | so que | ja | esta | foi
  tag_list: '{tag:<tag_name>} (!(<correcting>* (titulo | resumo | texto | status | <priority> prioridade)) [e] {tag:<tag_name>})*'
  corrected: >-
    [<the>] [novo] (titulo [e | para | fica | deve ser] {title} | resumo (: | e | para | fica) {summary} | (texto | conteudo) (: | para) {text} $) &($ | , (titulo | resumo | categoria | prioridade | tags | texto))
    | (<take> | <erase> | sem) <removed_tags> | (<put> | mais | falta | faltou) <added_tags> | [com] [a] (tag | etiqueta) !: {add_tag:<tag_name>} | {add_tag:@hashtag}
    | <change> [a] tag {remove_tag:<tag_name>} (por | para) {add_tag:<tag_name>}
    | [com] [<the>] <tag_word> [sao | para | por] <tag_list>
    | <named_priority> | [<into> | de] (<priority> | <any_category> | [<a>] <kind>) | [<into>] [[o] status [e | para]] <status> | [e] [so] referencia {status=resolvido}
    | [<into>] [<the>] categoria [e | para | certa e] (<any_category> | {category:@any [!<correcting> !(prioridade | com | <tag_word>) !<courtesy> <word>]})
  denied: nao [e] [de | <a>] (power bi | @any) ,

correction:
  patterns:
    '[<denied>] (<correcting>* <corrected>)+ [, nao [e] @any [@any]]':
      - é gestao
      - prioridade alta e categoria pessoal
      - 'tags: dax, rls'
      - já tá resolvido
