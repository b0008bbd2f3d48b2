# Telling what an entry is from its summary, when its file does not say. Regular expressions, without accents or capitals.
# Raise the index's VERSION after a change here.

obligation: '^(?:[^:]{1,30}: )?(?:eu |a gente )?(?:(?:precis[oa]|precisamos|devo|falta|vou|vamos) \w+[aeio]r\b|(?:tenho|temos|tem) (?:que|q|de) )'
task_label: '^(?:nao esquecer|lembrar de|fiquei de |a fazer|pendente|pendencia|tarefa|todo:|proximo passo)'
# A summary that opens with an infinitive is a task, unless the word only ends like one or goes on as a subject.
errand: '^(?:[^:]{1,30}: )?(?:(?:hoje|amanha|depois) )?([a-z]+(?:ar|er|ir)|por|repor|ir)\b(?! (?:e|eh|nao|da|deu|custa|fica|faz|funciona|foi|resolve)\b)'
not_verbs: >-
  lugar celular mulher qualquer dolar jantar acucar bar lar mar par ar militar escolar familiar solar nuclear particular popular regular
  similar titular auxiliar hangar radar pilar altar andar bazar pomar colar colher talher lider carater prazer poder dever laser
  docker power server user driver master cluster container buffer header super jupyter scheduler linter poster banner freezer
  hamburguer uber twitter folder router worker trigger voucher designer notebook toner scanner container por cesar oscar gilmar
  waldir valdir moacir almir jair nair ademir edmar osmar itamar wagner valter walter kleber cleber xavier ester
promise: '^(?:[OoAa] )?([A-ZÀ-Ý][a-zà-ÿ]+(?: [A-ZÀ-Ý][a-zà-ÿ]+)?) (?:ficou de|prometeu|se comprometeu a) (?=(?:\w+ ){0,2}\w*[aeioô]r\b)'
limit: '(?i),? at[eé] (?:o )?(?:dia )?(?P<day>\d\d?/\d\d?)(?:/(?P<year>\d{4}|\d\d))?\.?$'
list_title: '\b(?:lista|listinha|compras|mala|mercado|feira|checklist)\b'
idea: '^ideias?\b'
decision: '^(?:decisao|decidid[oa]|decidi|decidimos|optamos|optei|ficou decidido)\b'
lesson: '^(?:licao|aprendid[oa]|aprendi|aprendemos)\b'
