# Turkish adverbs. Most adjectives serve as adverbs too (güzel konuştu), and keep the tag ADJ.
words:
  # Degree
  - tag: ADV+Adverb
    class: degree
    open: true
    lemmas: >
      daha en çok pek az biraz birazcık azıcık gayet oldukça epey epeyce hayli fazla fazlasıyla
      büsbütün tamamen tamamıyla tümüyle kısmen yeterince olabildiğince alabildiğine neredeyse
      nerdeyse adeta tam hiç asla katiyen

  # Time
  - tag: ADV+Adverb
    open: true
    lemmas: >
      şimdi şimdiden şimdilik demin hemen derhal henüz hala halen artık yine gene yeniden tekrar hep
      daima bazen bazan nadiren sık sıklıkla genellikle genelde çoğunlukla ekseriya önce önceden
      önceleri evvel evvela evvelce ilkin ilk sonra sonradan sonraları ardından sonunda nihayet
      birazdan erken erkenden geç eskiden vaktiyle geçenlerde çoktan birden birdenbire aniden
      ansızın apansız derken gitgide gittikçe giderek sürekli habire sabahleyin akşamleyin geceleyin
      sabahları akşamları geceleri gündüzleri yazın kışın saatlerce günlerce haftalarca aylarca
      yıllarca defalarca ardarda peşpeşe

  # Manner
  - tag: ADV+Adverb
    open: true
    lemmas: >
      böyle şöyle öyle böylece öylece böylelikle böylesine öylesine birlikte beraber beraberce aynen
      tıpkı tıpatıp bizzat şahsen kendiliğinden kasten boşuna güçlükle zorlukla kolaylıkla
      rahatlıkla hızla çabuk çabucak çarçabuk usulca dikkatlice doğruca dosdoğru karşı geri resmen
      fiilen hukuken tesadüfen takriben tahminen nispeten kesinlikle mutlaka muhakkak ille illa
      illaki özellikle bilhassa öncelikle üstünkörü gelişigüzel rasgele rastgele sırtüstü yüzüstü
      yalınayak başbaşa yanyana satın

  # Focus and the speaker's view
  - tag: ADV+Adverb
    open: true
    lemmas: >
      bile dahi sadece yalnız yalnızca sırf salt ancak hele bari belki galiba herhalde sanki güya
      acaba keşke inşallah elbet elbette şüphesiz kuşkusuz gerçekten sahiden sahi hakikaten cidden
      vallahi muhtemelen maalesef neyse nasılsa zaten aslında esasen gerçi ayrıca üstelik
      dolayısıyla nitekim mesela kısacası açıkçası aksine bilakis işte hani peki pekala madem
      mademki ta velhasıl yoksa lütfen

  # Questions
  - tag: ADV+Adverb
    class: question
    open: true
    lemmas: >
      nasıl niye niçin neden

  # General vocabulary, A to Z
  - tag: ADV+Adverb
    open: true
    lemmas: >
      acilen açıktan adamakıllı akabinde alelacele alenen anbean aşağıyukarı bedenen behemehal
      biteviye bilahare bilfiil birebir boyuna bugünlük bütünüyle çepeçevre çaresizce ebediyen
      enikonu ezbere ezelden gayri gayrı gerisingeri güpegündüz günbegün harfiyen hepten hunharca
      ilaveten ilelebet ivedilikle katiyetle kazara keza kıyasıya kıskıvrak körlemesine külliyen
      layıkıyla manen maddeten mecburen mütemadiyen naklen nedense olasılıkla peyderpey peşinen
      ruhen sımsıkı siyaseten şimdilerde tabiatıyla tedricen tekrardan tersine tıkabasa topyekun
      toptan usulen uluorta vekaleten yakinen yarıyarıya yüzyüze zamanla zinhar ziyadesiyle
