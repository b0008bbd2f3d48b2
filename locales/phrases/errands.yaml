# Matching what people say to the things that they mean. Words have no accents or capitals.

# Verbs that tell of one and the same deed.
same_deed:
  - pagar quitar acertar liquidar depositar transferir saldar
  - comprar adquirir providenciar arranjar repor trazer pegar
  - pedir encomendar solicitar requisitar comprar
  - enviar mandar entregar encaminhar transmitir despachar postar remeter submeter protocolar subir passar
  - ligar telefonar falar conversar contatar chamar avisar retornar
  - responder retornar escrever
  - buscar pegar retirar apanhar recolher trazer
  - levar deixar entregar devolver
  - consertar arrumar reparar ajeitar corrigir soldar ajustar
  - trocar substituir mudar
  - marcar agendar reservar remarcar
  - limpar lavar higienizar faxinar
  - conferir verificar checar revisar validar testar ver olhar
  - instalar colocar montar botar
  - renovar atualizar regularizar
  - emitir gerar tirar publicar sair
  - cancelar desmarcar encerrar
  - cortar podar aparar
  - fazer preparar montar escrever elaborar
  - organizar arrumar separar
  - assinar fechar
  - ir passar visitar comparecer

# Words that say that an errand was carried out, whichever it was.
any_deed: >-
  fiz fez fizemos feito feita feitos feitas resolvi resolveu resolvemos resolvido resolvida resolvidos resolvidas
  terminei terminou terminamos terminado terminada conclui concluimos concluido concluida finalizei finalizamos
  finalizado finalizada pronto pronta prontos prontas ok matei providenciei providenciado providenciada

# Forms that the stemmer parts from their verb.
irregular:
  {fiz: fazer, fez: fazer, fizemos: fazer, fizeram: fazer, feito: fazer, feita: fazer, refiz: refazer, refeito: refazer,
  refeita: refazer, trouxe: trazer, trouxemos: trazer, trouxeram: trazer, pus: colocar, posto: colocar, repus: repor,
  reposto: repor, reposta: repor, repomos: repor, dei: dar, deu: dar, demos: dar, vi: ver, viu: ver, visto: ver, revi: rever,
  li: ler, leu: ler, lido: ler, lida: ler, escrito: escrever, escrita: escrever, inscrito: inscrever, impresso: imprimir,
  impressa: imprimir, impressos: imprimir, impressas: imprimir, impressao: imprimir, entregue: entregar,
  entregues: entregar, disse: dizer, devolucao: devolver, emissao: emitir, inscricao: inscrever, fomos: ir}

past_endings: ei ou amos emos imos aram eram iram ado ada ados adas ido ida idos idas

# A verb in the first person of the past, or a participle, by its ending.
own_deed: '\b(?!aqui|daqui|sei\b)(\w{2,}(ei|amos|emos|imos)|\w{3,}i|fiz|trouxe|(a gente|ja) \w+(ou|eu|iu|ez)|(ta|tao|esta|estao|foi|foram) (?!errad|atrasad|cansad)(\w+[ai]d[oa]s?|pag[oa]s?|entregues?))\b'

their_deed: '\b(?!estou)(\w{3,}(ou|eu|iu|aram|eram)|fez)\b'

# Near a verb, these deny it, leave it for later or leave it half done.
not_yet: metade parte comecei tenho ter nao n nem num nunca vou vamos vai irei pretendo tentei tentando quase falta faltou preciso ia devia queria esqueci

later: amanha depois fica

# What is said of a thing on a list once it is at hand.
got: chegou chegaram veio vieram achei consegui separei separado separada botei coloquei guardei

# What is delivered has been made.
delivered: entreguei entregou entregamos entregaram entregue entregues mandei mandou enviei enviou enviamos enviado enviada

wondering: ou sera
tag_questions: viu ne ta visse hein ok acredita

# When and how a deed was done, which says nothing of which errand it was.
beside_the_point: >-
  hoje hj ontem agora agorinha cedo cedinho manha tarde noite finalmente enfim acabei acabamos consegui conseguimos
  direitinho certinho todo toda tudo dona seu

# Words that point at a thing without describing it.
pointers: mesma mesmo alguem item pendencia tarefa lembrete aviso alarme la
