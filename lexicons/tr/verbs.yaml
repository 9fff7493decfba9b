# Turkish verbs, as bare stems. Passives and causatives in -DHr and -t are made by the grammar, so they
# are listed only where the meaning has drifted (anlat, ayrıl).
words:
  # The t softens before a vowel.
  - paradigm: verb-soft
    open: true
    lemmas: >
      et git tat güt dit addet affet akset atfet azlet azmet bahset bahşet cezbet defet defnet
      devret emret farket farzet feshet fethet hallet hapset haket hazmet hicvet hisset hükmet
      kahret kastet katet katlet kaybet kaydet keşfet küfret lütfet mahvet menet methet naklet
      nakşet neşret reddet resmet sabret sarfet sevket seyret sözet şükret terket vadet vaadet
      vakfet yoket zannet zaptet zikret zulmet arzet

  # Being, having and change
  - paradigm: verb
    open: true
    lemmas: >
      ol kal bulun dur yaşa öl doğ büyü yetiş geliş değiş dönüş oluş başla bit sür kaybol mahvol
      kahrol varol yokol defol hapsol kaydol art azal çoğal eksil uza kısal genişle daral yüksel
      alçal incel küçül düzel eri don kuru ıslan ısın soğu yan sön parla ışılda karar ağar kızar
      sarar morar yeşer sol çürü eski yıpran aşın şiş kabar patla çatla kop dol boşal taş sız damla
      ak kayna piş bayıl ayıl diril geber tüken belir gözük görün benze gerek yet yara yakış uy değ
      sığ içer kapsa türe üre yumuşa gevşe hafifle zayıfla şişmanla acık susa doy kok tüt es yağ
      gürle çisele ekşi köpür

  # Motion
  - paradigm: verb
    open: true
    lemmas: >
      gel var ulaş eriş dön gir çık in bin geç aş yürü koş kaç uç yüz atla sıçra zıpla hopla tırman
      düş kay sürün emekle gez gezin dolaş dolan uğra yaklaş yanaş uzaklaş ayrıl ilerle gerile kalk
      otur yat uzan eğil doğrul çök çömel yaslan dayan dikil sap yönel dal bat fırla saldır kovala
      izle göç yerleş kon sığın barın savrul kımılda kıpırda titre ürper irkil sendele tökezle
      topalla durakla oyalan gecik dağıl üşüş doluş uçuş kaçış koşuş çırpın tepin debelen kıvran
      gerin sıyrıl süzül fışkır seğirt sıvış tüy aban kapan

  # Handling and making
  - paradigm: verb
    open: true
    lemmas: >
      yap al ver tut bırak koy at çek it taşı getir götür gönder yolla ilet aç kapa ört sar bağla
      çöz tak as dik ek biç kes kır böl yar del oy kaz yırt kopar sök yol ez sık bük kıvır katla ger
      eğ çevir devir salla sars silk silkele savur serp saç dök ser yay yığ diz topla dağıt ayır seç
      ele ayıkla süz kat ekle çalkala yoğur kavur haşla pişir doğra dilimle rendele soy tuzla ye iç
      yut çiğne ısır yala em kemir yudumla kus tükür yıka sil süpür temizle durula kurula ov ovala
      ovuştur tara boya süsle beze donat döşe kapla sıva cilala ütüle ör doku işle yont kazı çiz yaz
      karala bas çak sapla sok batır göm tıka yapış yükle çıkar geçir düşür uçur kaçır aşır taşır
      bitir yatır doyur doğur yitir kur yık yak tutuş onar yarat tüket kullan harca sakla gizle koru
      besle sula buda avla yakala kap kavra kucakla öp okşa dokun elle yokla dürt kaşı gıdıkla
      çimdikle vur döv çarp tokatla tekmele yumrukla bıçakla yarala boğ parçala hırpala sürt sürükle
      giy giyin soyun kuşan bürün takın sarıl tutun ölç tart say hesapla paketle kilitle mühürle
      damgala imzala postala depola istifle ayarla hazırla düzenle toparla sırala yenile tazele
      tamamla bütünle uyarla uygula dene sına kurcala eşele tırmala oyna çal üfle tıkla püskür kırp
      yum sağ

  # Perceiving and thinking
  - paradigm: verb
    open: true
    lemmas: >
      gör bak gözle gözet gözetle gözlemle incele araştır ara bul dinle duy işit kokla sez algıla
      duyumsa anla bil tanı öğren öğret belle ezberle oku hatırla anımsa an unut düşün san um bekle
      inan güven kuşkulan şüphelen yanıl aldan kan tasarla planla kurgula düşle amaçla hedefle öngör
      varsay yorumla çözümle irdele sorgula değerlen kıyasla ayrımsa sapta belirle tanımla nitele
      betimle sınıfla genelle soyutla indirge kanıtla ispatla doğrula yalanla yanlışla denetle
      benimse özümse kanıksa yadırga önemse umursa küçümse azımsa yeğle iste dile arzula özle
      niyetlen vazgeç cay

  # Speaking
  - paradigm: verb
    open: true
    lemmas: >
      de söyle konuş anlat sor yanıtla cevapla açıkla vurgula değin aktar duyur öner öğütle uyar
      çağır seslen bağır haykır fısılda mırıldan homurdan söylen kekele sayıkla inle sızlan yakın
      yalvar yakar sus tartış görüş danış eleştir yer öv övün kına suçla azarla payla söv aşağıla
      savun üstele yinele tekrarla özetle sun göster sergile yayımla yayınla kutla selamla uğurla
      ağırla karşıla buyur onayla ona yadsı yasakla ısmarla adlan havla miyavla öt ulu kükre kişne
      böğür çınla uğulda vızılda gıcırda hışırda çatırda tıkırda şakırda şıngırda horla yankılan
      gevele zırvala saçmala

  # Feeling and the body
  - paradigm: verb
    open: true
    lemmas: >
      sev sevin beğen hoşlan tap imren kıskan özen üz acı ağla hıçkır gül gülümse sırıt somurt kız
      öfkelen sinirlen küs darıl gücen incin alın kork ürk korkut ürküt çekin sakın kaçın utan sıkıl
      bık usan bez bunal iğren tiksin şaş şaşır afalla çıldır delir kudur coş eğlen avun avut
      rahatla yatış din dinlen yor yorul uyu uyan uyukla uyuş esne öksür aksır hapşır yutkun solu
      terle üşü ağrı sızla kana işe sıç kamaş katlan sabırsızlan heyecanlan telaşlan endişelen
      kaygılan meraklan umutlan duygulan hüzünlen keyiflen neşelen gururlan böbürlen nazlan hastalan
      yaşlan iyileş üşen

  # Dealing with others
  - paradigm: verb
    open: true
    lemmas: >
      çalış uğraş çabala didin başar becer kazan yen yarış savaş dövüş çatış çarpış boğuş güreş
      diren ayaklan başkaldır kuşat yağmala kurtar kurtul kolla destekle engelle önle kısıtla
      sınırla zorla kışkırt ayart aldat oyala şımar bağışla esirge ödüllen cezalan yargıla tutukla
      kov sav dışla yönet ata görevlen üstlen sağla edin yararlan faydalan yetin geçin sat öde
      kirala borçlan birik paylaş bölüş katıl birleş buluş tanış anlaş uzlaş barış kavuş karşılaş
      rastla evlen boşa boşan seviş öpüş vedalaş selamlaş şakalaş haberleş yazış sözleş yardımlaş
      kucaklaş hesaplaş yüzleş ilgilen karış bulaş sataş takıl davran alış eğit etkile başvur giriş
      kalkış yelten ertele aksa savsakla ada yansı sömür kaytar sıkış çeliş örtüş bağdaş kesiş çakış
      çekiş ayrış kaynaş pekiş kalkın yozlaş eyle kıl zedele baltala körükle tetikle örgütle oyla
      kaynaklan sonuçlan elver

  # Made from nouns and adjectives with -lAş, "become"
  - paradigm: verb
    open: true
    lemmas: >
      gerçekleş kesinleş güzelleş çirkinleş kötüleş kolaylaş zorlaş güçleş yoğunlaş derinleş
      yaygınlaş zenginleş yoksullaş fakirleş sertleş sakinleş sessizleş ağırlaş netleş belirginleş
      somutlaş olgunlaş gençleş farklılaş yabancılaş özdeşleş bütünleş kurumsallaş küreselleş
      modernleş çağdaşlaş batılılaş kentleş sanayileş demokratikleş özelleş kamulaş yasalaş meşrulaş
      özgürleş uzmanlaş yakınlaş katılaş koyulaş donuklaş bulanıklaş sıklaş seyrekleş sıradanlaş
      tuhaflaş pembeleş buharlaş yavaşla kararlaş sağlamlaş doğallaş kalabalıklaş kalınlaş basitleş
      normalleş

  # Made with -lAn, "get"
  - paradigm: verb
    open: true
    lemmas: >
      canlan hızlan güçlen kuvvetlen aydınlan aydınlat havalan kirlen paslan küflen tozlan buzlan
      bulutlan dalgalan alevlen ateşlen filizlen çiçeklen renklen şekillen biçimlen yapılan yönlen
      bilgilen bilinçlen hareketlen şiddetlen sahiplen akıllan cesaretlen heveslen hiddetlen
      kederlen dertlen uslan sulan konakla gecele sabahla odaklan konumlan ilişkilen nitelen
      sınırlan soluklan ayıpla alkışla belgele simgele örnekle programla kodla güncelle

  # General vocabulary, A to Z
  - paradigm: verb
    open: true
    lemmas: >
      abart adımla ağaçlan akla alazla alıkoy alıntıla anlamlan apış arala arın arıt arşınla arşivle
      artır aşıla atış avuçla az azıt bakış bakın ban başkalaş bayatla berele berkit beyazla bile
      bireyselleş bitiş bocala boğazla bohçala bollaş boşla boyla boz bozar bölümle buğulan bula
      bulan bulgula buna bur burk buruş bütçele büyüle büz cıvılda cızırda cilveleş cimrileş çağla
      çağrış çağrıl çalka çamurlan çapala çarpıt çat çatallan çekele çel çelikleş çemkir çent
      çerçevele çeşitlen çevrele çıkış çırp çıtırda çıtlat çiftleş çimlen çitile çivile çoraklaş
      çökel çökert çöreklen çözün çullan dadan dağla dallan damıt daya demirle demle dengele denkleş
      depreş der derle dertleş devin devral devril devşir didikle didiş dikizle dikleş dillen
      dinçleş dire dişle dizginle dola donan dölle dönen dövün duraksa durul duyarsızlaş düğümle
      düğmele dür dürtükle düşkünleş düzle düzleş düz ehlileş elleş emzir ensele er esinle esinlen
      esmerleş eş eşitle eşleş etiketle etkileş etkinleş evcilleş evir evril fenalaş ferahla fıkırda
      fırçala fısıldaş fişle fitille fokurda fotoğrafla frenle gagala gammazla garipse gazla
      geçiştir geğir gemle gerçekle gereksin gerginleş gider gocun göğüsle gölgele gönen görüntüle
      gruplaş gurulda gübrele gülüş gümbürde gümle güneşlen gürleş hafifse hakla halkalan hamlaş
      hantallaş harmanla harla hasetlen haylazlaş hayıflan hecele helalleş hırçınlaş hırılda hırla
      hırslan hiçle hizala hohla horgör hortla hortumla hoşgör huylan huysuzlaş ılı ırgala ıskala
      ıslıkla ısıt ışı içerle içselleş iğnele ihtiyarla ikile ilen iliş ilikle imle incit irileş
      işaretle işkillen itele itiş ivmelen kabalaş kabullen kadrolaş kafala kak kalayla kalıplaş
      kamburlaş kamçıla kanat kanatlan kancala kanır kapış kapaklan karıncalan kar kas kaşıkla kaşın
      katmanlaş kavrul kayır kayıtla kazıkla keçeleş kelepçele kemikleş kenetle kert keskinleş
      kıkırda kımıldan kıpırdan kıpraş kırbaçla kırıt kırış kırlaş kırpış kıs kısırlaş kışla kıvrıl
      kıy kıymetlen kızıllaş kızış kibarlaş kibirlen kireçlen kişileş klonla kokuş kolayla konumla
      kopyala koşulla kotar kovuştur kökleş köklen körel körleş köpüklen köstekle kötüle közle
      kulaçla kundakla kurşunla kurtlan kurumlaş kutsa kutuplaş kümelen kütürde lanetle lehimle
      lekele listele makasla maskele mayala mayış mektuplaş mele merkezileş mıhla mıncıkla mırılda
      mızmızlan millileş mimle modelle muştula mumyala müjdele nalla nemlen nişanla noktala numarala
      odakla olumla olumsuzla onurlan oranla ortala otla oynaş ödeş öğür öğüt ölçüş ölümsüzleş
      öncele örsele örtün ötele ötüş öykün öyküle özdeşle özgüle özümle pakla palazlan parala
      parılda parselle paspasla patakla payandala pazarla peçele pençele pençeleş perçinle perdele
      peydahla peyle pıhtılaş pırılda pinekle pisle pislen pohpohla pompala pörsü presle pudrala pus
      putlaş püfle raporla rastlaş resimle sabitle sabunla saçaklan sadeleş saflaş sağal sahnele
      sakatla sal salgıla salın salıver sancı sansürle sark sarmala sarmaş savuş saydamlaş sek seğir
      semir serinle serpiş sersemle seyrel sezinle sıfırla sığış sıkıla sırnaş sıvazla sıvılaş sıyır
      sigortala silahlan silikleş silkin sin sislen sistemleş sivril sivrileş siyasallaş soğur solla
      somur somutla sonlan sonla soruştur soyutlaş soysuzlaş sömürgeleş söyleş standartlaş suskunlaş
      süngüle sürç sürgüle sürtün sürtüş sürü şahlan şakı şakla şapırda şaşala şaşakal şekerlen
      şenlen şereflen şıkırda şırılda şifrele taçlan takış takırda taksitlen tanıla tapın tartakla
      tasalan tasla taşla taşlaş taşın tatlan tatlılaş tavla tavsa tekelleş tekle tekerlen temellen
      tembelleş tembihle tenhalaş tep tersle tezgahla tıkın tık tıkış tıksır tımarla tıngırda
      tıraşla tırmıkla tırtıkla tısla titizlen titreş tokalaş tokuş tomurcuklan toplumsallaş tosla
      toz törpüle tümle tüne türkçeleş tüylen ucuzla uçukla ufal ufala ula uluslaş ustalaş uygarlaş
      üfür üleş ümitlen ünle ünlen üslen üt vızla vidala vuruş yağla yakınsa yalan yaldızla yalınlaş
      yalıt yalpala yaltaklan yama yamul yankıla yansıla yaraş yarıla yasallaş yasla yaşar yavrula
      yaylan yayvanlaş yazıklan yedekle yekin yelpazele yemle yenileş yerin yerelleş yeşillen
      yetkilen yetkinleş yığış yıl yılış yıllan yırtın yit yuhala yumul yumurtla yuvalan yuvarla
      yücel yüksün yüreklen yüzsüzleş zamanla zangırda zehirle zevklen zıbar zıkkımlan zımbala
      zımparala zırla zıtlaş zincirle zonkla
