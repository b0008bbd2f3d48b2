# Headings, names and single lines that go into the user's files and exports. Each value is a Jinja2 template.

aid.guide.section: "Aprendido com as avaliações"
aid.guide.product-manager: |-
  - Diga de quem é o problema antes de falar da solução.
  - Registre o que ficou fora do escopo, e por quê.
aid.guide.developer: |-
  - Avance em passos pequenos, cada um com seu teste.
  - Anote o que não funcionou: poupa a próxima tentativa.
aid.guide.qa-engineer: |-
  - Comece pelo que causaria mais estrago se falhasse.
  - Descreva cada defeito com passos, esperado e obtido.
aid.guide.tech-lead: |-
  - Registre cada decisão com a alternativa descartada.
  - Destrave o time antes de pegar tarefa para você.
aid.guide.data-scientist: |-
  - Fixe a métrica e uma base de comparação antes de modelar.
  - Guarde dados e parâmetros para repetir o resultado.
aid.guide.discovery: |-
  - Ouça quem vive o problema e separe fato de suposição.
  - Termina quando o problema cabe em uma frase.
aid.guide.prd: |-
  - Dê a cada requisito um critério de aceite.
  - Termina quando escopo e medida de sucesso estão combinados.
aid.guide.tech-spec: |-
  - Descreva dados, interfaces e o que acontece nas falhas.
  - Termina quando outra pessoa conseguiria construir.
aid.guide.breakdown: |-
  - Corte em tarefas de até um dia, as mais arriscadas primeiro.
  - Termina quando cada tarefa tem dono e ordem.
aid.guide.development: |-
  - Integre cedo e peça revisão de mudanças pequenas.
  - Termina quando os critérios de aceite passam.
aid.guide.qa-ship: |-
  - Teste como o usuário usa, e saiba como voltar atrás.
  - Termina quando está no ar e sendo acompanhado.
aid.hidden.name: "[nome]"
aid.hidden.term: "[termo]"
aid.hidden.code: "[código]"
aid.hidden.email: "[email]"
aid.hidden.link: "[link]"
aid.hidden.number: "[número]"
aid.line.what_worked: "Manter: “{{ comment }}”"
aid.line.what_didnt: "Atenção: “{{ comment }}”"
aid.line.notes: "“{{ comment }}”"
aid.line.revisions: "Combine o resultado esperado antes de começar: esta fase costuma pedir muitas revisões."
aid.line.rating: "Pare no meio para conferir o rumo: esta fase tem recebido notas baixas."
aid.memory.section: "Lições de trabalho"
aid.title.product-manager: "# Product manager"
aid.title.developer: "# Dev"
aid.title.qa-engineer: "# QA"
aid.title.tech-lead: "# Tech lead"
aid.title.data-scientist: "# Cientista de dados"
aid.title.discovery: "# Descoberta"
aid.title.prd: "# PRD"
aid.title.tech-spec: "# Especificação técnica"
aid.title.breakdown: "# Quebra em tarefas"
aid.title.development: "# Desenvolvimento"
aid.title.qa-ship: "# QA e entrega"

calendar.from_note: "Session Memoria, nota {{ id }}: {{ title }}"
calendar.untitled: "Compromisso sem título"

consolidation.merged_from: "Inclui a antiga nota {{ id }}, de {{ day }}: {{ title }}"
consolidation.path_gone: "O caminho `{{ path }}` não existe mais no projeto"
consolidation.path_checked: "{% if moved %}(em {{ day }}, havia `{{ moved }}`).{% else %}(conferido em {{ day }}).{% endif %}"

export.columns: "ID;Data;Hora;Título;Resumo;Categoria;Tags;Status;Prioridade;Última discussão;Desfecho;Arquivo;Texto"
export.column_more: "Texto (continuação)"
export.pdf.title: "Session Memoria"
export.pdf.footer: "Session Memoria · {{ page }}"
export.pdf.contents: '{{ total }} {{ "nota" if count == 1 else "notas" }}{% if since != until %}, de {{ since }} a {{ until }}{% endif %}'
export.pdf.status: '{{ {"em_discussao": "em discussão"}.get(status, status) }}'
export.pdf.priority: 'prioridade {{ {"media": "média"}.get(priority, priority) }}'

import.item: "item {{ n }}"
import.message: "mensagem {{ n }}"
import.said_at: "{{ sender }}, {{ at }}"
import.at_line: "{{ path }}, linha {{ line }}"
import.unnamed_file: "anexo"
import.location: "Localização: {{ label }} https://www.openstreetmap.org/?mlat={{ lat }}&mlon={{ lon }}"
import.contact: "Contato: {{ details }}"
import.untitled: "Nota sem texto"

layers.other_topics: "diversos"
layers.section.preferences: "Como eu prefiro"
layers.section.rules: "Regras"
layers.section.decision: "Decisões"
layers.section.lesson: "Lições"
layers.section.notes: "Notas de trabalho"
layers.section.details: "Detalhes"
layers.section.topics: "Tópicos"
layers.section.digest: "O que já anotei"
layers.title.0: "# Preferências"
layers.title.1: "# Projeto {{ name }}"
layers.title.2: "# Project Memory"
layers.title.3: "# {{ name }}"
