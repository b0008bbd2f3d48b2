# The fixed English headings and labels of an entry file, as the chat shows them.
Context: Contexto
Decision: Decisão
Insight: Nota
Idea: Ideia
Lesson: Lição
Key Details: Detalhes
Next Steps: Próximos passos
References: Referências
Resolution: Desfecho
What: O quê
Why: Por quê
Alternative: Alternativa
From: De
Date: Data
Outcome: Desfecho
