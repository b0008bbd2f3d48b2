# Where the values lie in a clause whose act the learned reader has named. These accept any other words.
slots: action

macros:
  filters_anywhere: ((o | do | ao) pessoal &<of> | <format> | <filter> | @any)*
  changes_anywhere: (<sure_reference> | <change_sign> | <set> <priority> | @any)*
  described_first: >-
    <opening> [@any [@any]] &(<determiner> (<note> | <topic> | <of>) | <that>) <described>
    &(, | esta | foi | ja | virou | e (urgente | prioridade) | pode) ...
  schedule_anywhere: >-
    ... (!para <stop> | (para | pare | parar) (de | com) | chega | cansei | nao (quero | precisa)) {action=stop} ...
    | ... (<change> | adianta | atrasa | antecipa | mais (cedo | tarde)) {action=change} ... | ...
