# Where Tamil words and sentences end.
tokeniser:
  # A full stop after these belongs to the word.
  abbreviations:
    # Titles, money and dates
    - திரு திருமதி ரூ கி.மீ கி.பி கி.மு செ.மீ எ.கா ஜன பிப் ஏப் செப் அக் நவ டிச
    # The names of English letters, as initials
    - ஏ பி சி டி இ எஃப் எப் ஜி எச் ஹெச் ஐ ஜெ ஜே கே எல் எம் என் ஓ ஆர் எஸ் யு வி டபிள்யூ
    # Tamil initials
    - அ ஆ க கா கி கு கோ ச சு செ த தி ந நா ப பா பொ ம மா மு ர ரா வே வை
  # A hyphen stays inside its word: 15-ம், இ-மெயில்.
  joiners: '-'
  patterns:
    # An abbreviation keeps its suffix: தி.மு.க.வின்.
    - '(?:(?:\p{Tamil}\p{M}*){1,2}\.){2,6}(?:[வய]\p{M}|க்க)[\p{L}\p{M}]*'
  # After a quotation these go on with its sentence: "வா!" என்று அழைத்தாள்.
  quotatives: என்று என என்ற என்றார் என்றான் என்றாள் என்றது என்றனர் என்றேன் என்கிறார் என்றும் எனவும் என்பது
  # A line that ends in one of these was wrapped.
  unfinished: மற்றும் அல்லது இந்த அந்த ஒரு என்ற
