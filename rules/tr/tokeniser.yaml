# Where Turkish words and sentences end. An apostrophe does not part a name from its suffixes.
tokeniser:
  # A full stop after these belongs to the word.
  abbreviations:
    # Titles and ranks
    - Dr Prof Doç Yrd Yard Öğr Arş Uzm Op Av Müh Sn Hz Alb Yb Bnb Yzb Tğm Org Korg Tümg Tuğg Gn Md Bşk
    # Addresses and firms
    - Cad Sok Sk Mah Mh Bul Blv Apt No Tel Ltd Şti A.Ş T.C Üniv Fak
    # References and dates
    - bkz Bkz krş örn Örn çev Çev haz yy sf M.Ö M.S İng Alm Fr
  # These often end a sentence.
  ambiguous: vb vs vd s
  patterns:
    # A figure with its suffixes, or with the per cent sign, which comes first: 1923'te, %5'i
    - '%?\d+(?:[.,:]\d+)*[''’]\p{L}+'
    - '%\d+(?:[.,]\d+)?'
    # e-posta, e-devlet. Other hyphens are tokens of their own.
    - '[eE]-\p{L}+'
  # After a quotation these go on with its sentence: "Gel!" diye bağırdı.
  quotatives: diye diyerek deyip dedi dedim dedik dediler demiş demişti diyor diyordu der derdi diyen
  reporting: dedi dedim sordu sordum söyledi bağırdı fısıldadı ekledi
  unfinished: ve veya ile ama bir bu her
