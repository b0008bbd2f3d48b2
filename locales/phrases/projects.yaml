# How a project or a client is spoken of in a note. Regular expressions, over text without accents or capitals.

# What may stand before a project's name without being part of it.
before_name: '(?:\b(?:[dn][oa]|de|em|pr[oa]|para|com|sobre) +)?(?:\b[oa] +)?(?:\b(?:projeto|cliente|obra):? +(?:d[oae] +)?)?'
# What introduces a name that is written with a capital.
introducing: '(?<!mao de )\b(?:projeto|cliente|obra)(?: nov[oa])?(?:,? (?:chamad[oa]|(?:que )?(?:se )?chama)|:)? +'
# At the start of a note, a name needs no capital.
opening: '(?:[dn][oa] |pr[oa] )?(?:projeto|cliente|obra) +([\w.-]+(?: [\w.-]+)?) *:|no projeto +([\w-]+)'
verb: '\w{2,}(?:ou|eu|iu|aram|ando|endo|indo|ado|ada|ido|ida|ar|er|ir)'
not_names: >-
  a o as os um uma e de do da em no na pra para por com sem que se nao ja so eu ele ela meu minha nosso nossa dele dela esse essa este
  esta isso aqui hoje ontem amanha agora ainda sempre nunca tambem todo toda tudo mesmo mais muito quer vai tem ta foi fez disse diz pede paga
  precisa pode deve novo nova antigo antiga atual final piloto pessoal principal grande urgente importante bom boa ruim chato chata
  pronto pronta ok vip pj pf cpf cnpj api http https ftp ssh sql vpn web rest oauth python django git power excel java
  segunda terca quarta quinta sexta sabado domingo

between_names: ',| e | ou '
# What stands around the name of whoever a meeting is with.
around_subject: >-
  (?x) (?:(?:[oa]s?|d[oae]s?|n[oa]|com|sobre|pr[oa]|para|minha|proxima|reuniao|call|conversa|pessoal|time|projeto|cliente|obra
  |hoje|amanha|tarde|manha|segunda|terca|quarta|quinta|sexta|\d+h\d*)(?:[ ]+|$))*
  (.*?)
  (?:,?[ ]+(?:de|da|das|na|as|a|hoje|amanha|agora|mais|tarde|manha|cedo|segunda|terca|quarta|quinta|sexta|\d+h\d*))*

# The words by which a note is known to tell of a meeting.
meetings: reuniao ata call alinhamento kickoff
# An owner who is the user.
myself: eu mim
# A decision among other things: the items under a heading, the words after a label, or a sentence that opens with the verb.
decision: >-
  (?x) \bdecis(?:ao|oes):?[ ]*\n((?:[ ]*[-*•][ ].*\n?)+)
  | \b(?:decis(?:ao|oes)|decidido|combinado):[ ]*((?:(?![.;][ ])[^\n])+)
  | (?<!nao[ ])\b((?:ficou[ ](?:decidido|definido|combinado)|decidimos|definimos|combinamos|optamos)\b(?:(?![.;][ ])[^\n])+)
