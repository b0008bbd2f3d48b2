# What the fallback looks at when no pattern fits, besides the words themselves.

cues: >-
  save saved i_noted we_said put create seek find check show open list sum_up send tell close close.past close.done archive reopen mark change erase
  take remind warn plan enable stop export merge tidy consolidate revert order note topic thing insight memory my_notes in_memory about this that my the we
  name please may question_word something there_is recap_noun status status_filter named_priority category tag_filter count period hour delay future_day
  repetition regular sure_reference current described format copy duplicates clean_up figures yes no undo_word just_did bot_itself remind_me in_full told
  linking here
