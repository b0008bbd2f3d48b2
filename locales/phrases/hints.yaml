# Hints in a short message that is not a command.

shapes:
  bye: 'tchau\w*'
  confirming: '(confirm|aprov)\w+'

macros:
  farewell: >-
    <bye> | xau | flw | falou | fui | boa noite | bom descanso | bom (fim | final) de semana
    | ate (amanha | mais [tarde | ver] | logo | segunda | depois | a proxima | breve)
    | por hoje e (so [isso] | isso) | e (so [isso] | isso) por hoje | (chega | deu | encerrei | terminei) por hoje
    | (vou | indo) (nessa | dormir | embora | desligar | encerrar)
  pleasantry: >-
    valeu | [muito] obrigado | ok | beleza | entao | bom | e | ja | eu | estou | esta | agora | aqui | ai | mano | cara | viu
    | xavier | x | abraco | abs | por hoje | para voce | por tudo | kkk
  hesitation: (ah | ops | opa | nao)*
  day: segunda | terca | quarta | quinta | sexta | sabado | domingo | hoje | amanha
  numeral: '@number [h [@number]] | @ordinal | @year | @figure | @clock | @date'
  word: <numeral> | @any
  up_to_three: '[<word> [<word> [<word>]]]'

cues:
  greeting: ^ (oi | oie | ola | opa | e ai | eai | eae | salve | alo | bom dia | boa tarde)
  farewell: <farewell>
  # A goodbye is a clause made only of these: "entregar até amanhã" is none.
  only_courtesies: ^ (<farewell> | <pleasantry>)* $
  # What an order means the same without.
  softening: <pleasantry> | pode | quero | prefiro | vamos | melhor | sim | por favor | mesmo
  refusal: nao | nem | nunca | sem

  # The last one answers a card: "não, é almoço".
  amendment: >-
    ^ (<hesitation> (na verdade | alias | quer dizer | ou melhor | corrigindo | correcao | digo | ps | obs | e tambem) @any
    | [ah] (e | mais) @any <up_to_three> [@any [@any]] tambem $ | [ah] e (o | a | os | as | mais) @any [@any] $
    | <hesitation> (e | era | nao) [no | na | dia | as | em] (<numeral> | <day>) <up_to_three> $
    | (nao | sim) , @any ~ @any)
  # "Fica mais barato" is the rest of a sentence that began with "porque".
  reason: >-
    ^ ([e | foi] (porque | por que | pois | por causa | ja que | [o] motivo | a razao | e que | because)
    | (e | era | fica | ficou | sai | saiu | custa | esta | estava | tem | da | deu) [bem | muito]
    (mais | menos | melhor | pior | gratis | de graca | barato | caro)
    | (mais | menos | por ser | pelo | pela | para (nao | evitar | economizar | facilitar | ganhar)) @any)
  # A yes that asks for something, unlike "ok" or "perfeito", which may only close the last subject.
  assent: ^ (ok | beleza | ah)* (sim | y | quero | pode | claro | por favor | <confirming> | manda | bora | salva | guarda)
  not_worth_saving: >-
    ((nem | nao) (vale | compensa) | nem (precisa | preciso)) (a pena | nem | de)* (anotar | salvar | guardar | registrar | documentar)
    | ^ (ah | mas | isso [ai])* e [meio | muito | bem | tao] (obvio | besteira | bobagem) [demais | ne] $
    | ^ (ah | mas | isso)* todo mundo [ja] sabe [disso | isso] $
    | ^ (ah | mas | deixa)* [disso | isso] eu (vou lembrar | lembro) (disso | depois | sozinho | sozinha)* $
    | not worth (documenting | saving | noting) | this is obvious | everyone knows this | i'll remember this
  # Worth a search, in case it is a question without its mark or a topic by itself: "vencimento do IPTU".
  maybe_asking: >-
    ^ ([e | mas | ai] [com | para | de | em | ate | a] (quando | como | quem | onde | que | qual | quanto/s | quanta/s)
    @any <up_to_three> <up_to_three> [@any] | @any [(de | do/s | da/s) @any] [(de | do/s | da/s) @any]) $
  # Words that a correction can put in each other's place, as numbers are.
  weekday: ^ <day> $
