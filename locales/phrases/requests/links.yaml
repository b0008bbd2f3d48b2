# Whether saved links are opened and read.

macros:
  saved_links: '[<the> | <my>] links [que eu (salvar | salvo | mandar | mando | guardar)]'
  link_reading: '[a] leitura (de | dos) links'

read_links_on:
  patterns:
    '(le | leia | (pode | (passa | passe | volta | volte) a) ler | (pode | (passa | volta) a) abrir &(... que eu)) <saved_links> | (liga | ligue | ligar | ativa | ative | ativar) <link_reading>':
      pode ler os links que eu salvar: {}
      liga a leitura de links: {}
      pode abrir os links que eu mando: {}

read_links_off:
  patterns:
    ? >-
      (<no_more> (ler | abrir) | nao (le | leia | abre | abra) [mais]) <saved_links>
      | (desliga | desligue | desligar | desativa | desative | desativar) <link_reading>
    : para de ler os links: {}
      não abra mais meus links: {}
      desliga a leitura de links: {}
