# Turkish adjectives. Each can also be inflected as a noun, and the treebank keeps ADJ for that use.
# So words that name a material, a nation or a side stand here, even where they are mostly nouns.
words:
  # Size, shape and touch
  - paradigm: adjective
    open: true
    lemmas: >
      büyük küçük ufak iri kocaman koca koskoca koskocaman dev devasa minik minicik küçücük ufacık
      uzun kısa kısacık upuzun geniş dar daracık yüksek alçak derin sığ kalın ince incecik ağır
      hafif şişman zayıf sıska cılız tombul dolgun narin bodur düz dümdüz eğri eğik dik yatay dikey
      düşey yassı yuvarlak sivri keskin küt oval çarpık yamuk kıvrık kıvırcık kambur basık engin
      sert yumuşak katı sıvı gevşek sıkı gergin esnek kaygan pürüzsüz kaba kuru kupkuru ıslak
      sırılsıklam yaş nemli sıcak sımsıcak sıcacık soğuk serin ılık kızgın boş bomboş dolu dopdolu
      yoğun seyrek sık gür koyu duru berrak bulanık saydam şeffaf parlak donuk mat soluk solgun loş
      karanlık kapkaranlık aydınlık temiz tertemiz kirli pis sağlam çürük bozuk kırık kopuk yırtık
      delik kesik ezik yanık sönük buruşuk kırışık dağınık karışık karmakarışık açık apaçık kapalı
      çıplak çırılçıplak örtülü gizli saklı ham olgun taze bayat çiğ diri tatlı acı ekşi tuzlu
      tatsız leziz lezzetli yağlı sulu

  # Colours
  - paradigm: adjective
    class: colour
    open: true
    lemmas: >
      ak beyaz bembeyaz kara kapkara siyah simsiyah kırmızı kıpkırmızı al kızıl sarı sapsarı yeşil
      yemyeşil mavi masmavi lacivert mor pembe turuncu gri boz kahverengi bej bordo eflatun ela
      esmer kumral sarışın alaca renkli renksiz rengarenk

  # Age, order and amount
  - paradigm: adjective
    open: true
    lemmas: >
      yeni yepyeni eski genç yaşlı ihtiyar ergen yetişkin erişkin körpe antik kadim modern çağdaş
      güncel ilk son ertesi önceki sonraki şimdiki geçmiş gelecek geçen erken geç ani geçici kalıcı
      sürekli devamlı daimi ebedi ezeli sonsuz günlük haftalık aylık yıllık gündelik gecelik asırlık
      anlık az çok fazla bol kıt nadir ender tek çift yarım yarı çeyrek tam bütün eksik yeterli
      yetersiz aşırı sayısız sınırlı sınırsız bunca onca nice kaç hangi herhangi başka bambaşka
      diğer öbür öteki beriki aynı ayrı farklı benzer eşit denk değişik çeşitli türlü böyle şöyle
      öyle falan filan yegane biricik başlıca ikili üçlü çoğul tekil ortalama yaklaşık azami asgari
      ekstra ek yedek artı eksi

  # Sides and places, mostly used as nouns (içinde, arkasından)
  - paradigm: adjective
    class: side
    open: true
    lemmas: >
      iç dış ön arka alt üst yan orta ara karşı sağ sol ileri geri aşağı yukarı yakın uzak kenar
      ters bitişik doğu batı kuzey güney kuzeydoğu kuzeybatı güneydoğu güneybatı

  # Existence
  - paradigm: adjective
    class: existential
    open: true
    lemmas: >
      var yok

  # Worth and truth
  - paradigm: adjective
    open: true
    lemmas: >
      iyi kötü fena güzel çirkin hoş nahoş harika mükemmel muhteşem şahane nefis enfes olağanüstü
      fevkalade müthiş muazzam görkemli berbat rezil iğrenç korkunç feci vahim doğru yanlış gerçek
      sahte yalan sahici hakiki asıl esas temel ana kesin belli belirli belirsiz belirgin besbelli
      net bariz aşikar malum muhtemel olası mümkün imkansız olanaksız kaçınılmaz zorunlu mecbur
      gerekli gereksiz lazım elzem önemli önemsiz ciddi değerli değersiz kıymetli yararlı yararsız
      faydalı zararlı zararsız uygun münasip elverişli makul mantıklı mantıksız saçma anlamlı
      anlamsız kolay zor güç çetin basit sade yalın karmaşık çetrefil girift ucuz pahalı bedava lüks
      şık zarif sıradan olağan normal anormal tuhaf garip acayip ilginç enteresan komik gülünç
      eğlenceli sıkıcı çekici cazip itici şaşırtıcı çarpıcı etkileyici inandırıcı yaratıcı yıkıcı
      yapıcı belirleyici ürkütücü üzücü yorucu tehlikeli güvenli güvenilir riskli sakıncalı geçerli
      geçersiz etkili etkisiz etkin etken verimli verimsiz başarılı başarısız kusursuz eşsiz
      benzersiz özgün orijinal tipik özel genel özgü has ortak müşterek yaygın ünlü meşhur popüler
      tanıdık yabancı yerli doğal tabii yapay suni saf halis öz somut soyut olumlu olumsuz tutarlı
      tutarsız düzenli düzensiz düzgün muntazam dengeli uyumlu aykırı zıt karşıt dolaylı dolaysız
      doğrudan karşılıklı ayrıntılı kapsamlı köklü nitelikli kaliteli acil ivedi hızlı yavaş çabuk
      süratli şiddetli güçlü güçsüz kuvvetli dayanıklı üstün düşük yüce ulu kutsal mübarek haram
      yasak serbest meşru hazır mevcut ibaret dahil hariç bağlı ilgili ilgisiz ilişkili yazılı sözlü
      kayıtlı kurulu dayalı yüklü asılı takılı kaplı sarılı dizili ekili gömülü kilitli sabit durgun
      hareketli değişken ıssız tenha kalabalık sessiz gürültülü sakin huzurlu rahat rahatsız
      konforlu tamam yeter boşuna nafile uğursuz şanslı şanssız talihsiz

  # Character and state
  - paradigm: adjective
    open: true
    lemmas: >
      akıllı akılsız zeki aptal salak budala ahmak enayi deli çılgın kaçık bilge bilgili cahil aydın
      kültürlü görgülü terbiyeli terbiyesiz kibar nazik saygılı saygısız saygın küstah arsız yüzsüz
      utangaç çekingen mahcup ürkek korkak cesur yürekli atılgan girişken çalışkan tembel hamarat
      becerikli beceriksiz yetenekli usta acemi deneyimli tecrübeli uzman dürüst namuslu yalancı
      sahtekar ikiyüzlü sinsi kurnaz hain sadık vefalı nankör cömert cimri açgözlü bencil fedakar
      mütevazı kibirli gururlu onurlu inatçı kararlı kararsız sabırlı sabırsız dikkatli dikkatsiz
      özenli titiz dalgın unutkan meraklı hevesli istekli isteksiz gönüllü hırslı tutkulu tutkun
      duyarlı duyarsız hassas duygulu alıngan kıskanç zalim gaddar acımasız merhametli şefkatli
      anlayışlı hoşgörülü uysal uslu yaramaz haylaz huysuz hırçın saldırgan vahşi yabani evcil uygar
      medeni ilkel barbar sevimli şirin sempatik yakışıklı alımlı samimi içten candan neşeli keyifli
      şen mutlu mutsuz sevinçli memnun hoşnut razı üzgün üzüntülü kederli hüzünlü mahzun dertli
      kırgın küs dargın öfkeli sinirli asabi tedirgin huzursuz endişeli kaygılı telaşlı heyecanlı
      coşkulu şaşkın pişman umutlu umutsuz iyimser kötümser karamsar emin kuşkulu şüpheli çaresiz
      zavallı perişan sefil yoksul fakir zengin varlıklı parasız muhtaç mahrum yoksun aç tok susuz
      uykusuz yorgun bitkin bezgin halsiz dinç zinde çevik hasta sağlıklı sağlıksız yaralı sakat
      engelli kör sağır dilsiz topal kel hamile gebe baygın sarhoş ayık uyanık canlı cansız ölü
      merhum rahmetli yalnız yapayalnız kimsesiz evli bekar dul nişanlı üvey ikiz aşık hayran düşkün
      bağımlı bağımsız özgür hür özerk tutsak esir suçlu suçsuz masum haklı haksız adil tarafsız
      sorumlu sorumsuz yükümlü borçlu yetkili görevli emekli işsiz mezun meşgul müsait layık alışık
      alışkın yatkın haberdar habersiz bilinçli bilinçsiz sayın sevgili aziz asil soylu seçkin
      egemen mağdur maruz mensup tabi dindar geveze suskun konuşkan ukala züppe serseri şımarık
      çapkın çocuksu kayıtsız umursamaz pervasız soğukkanlı ağırbaşlı alçakgönüllü kahraman

  # Nouns for people and things that also qualify a noun (kadın doktor, cam kapı)
  - paradigm: adjective
    open: true
    lemmas: >
      kadın erkek kız dişi eş dost düşman komşu delikanlı yavru hayvan balık aslan arı köylü kentli
      göçmen gezgin tiryaki yaşıt müttefik muhalif altın gümüş bakır demir çelik kurşun bronz teneke
      alüminyum maden taş mermer beton cam tahta ahşap karton plastik lastik naylon deri kürk kumaş
      bez ipek yün keten kadife keçe hasır porselen seramik kömür yiyecek içecek giyecek uyuşturucu
      taban tavan düzlem kucak yumruk tüy kart kopya

  # Fields of life and learning
  - paradigm: adjective
    open: true
    lemmas: >
      bilimsel toplumsal bireysel kişisel ulusal uluslararası evrensel küresel bölgesel yerel
      yöresel kentsel kırsal kamusal kurumsal siyasal yasal anayasal hukuksal tarihsel kültürel
      sanatsal yazınsal dinsel geleneksel düşünsel zihinsel ruhsal duygusal bedensel fiziksel
      kimyasal matematiksel mantıksal kuramsal kavramsal deneysel olgusal nesnel öznel görsel
      işitsel cinsel yapısal işlevsel biçimsel tarımsal parasal sayısal çevresel yaşamsal içsel
      dışsal nedensel sınıfsal dönemsel bitkisel hayvansal kalıtsal sanal görece göreli milli dini
      askeri siyasi iktisadi ticari mali idari adli hukuki resmi tarihi edebi felsefi ilmi tıbbi
      ahlaki insani vicdani maddi manevi şahsi fiili hayati ilahi coğrafi mimari mesleki zirai sınai
      cari ferdi umumi hususi mahalli dahili harici merkezi nihai kısmi keyfi itibari sembolik
      sosyal ekonomik politik demokratik ideolojik teknik teknolojik psikolojik biyolojik sosyolojik
      teorik pratik stratejik diplomatik bürokratik akademik sistematik otomatik elektronik mekanik
      dinamik statik organik genetik fantastik romantik dramatik trajik estetik klasik kritik etnik
      laik metafizik mistik erotik optik manyetik nükleer dijital aktif pasif pozitif negatif
      objektif sübjektif kolektif sivil liberal radikal muhafazakar demokrat sosyalist komünist
      faşist kapitalist emperyalist materyalist idealist realist feminist milliyetçi devrimci
      ilerici gerici tutucu solcu sağcı yurtsever cumhuriyetçi aristokrat burjuva feodal entelektüel
      profesyonel amatör rasyonel global federal finansal paralel simetrik homojen süper favori
      rutin perakende toptan peşin brüt mutlak muhtelif münferit mütevazi müstakil makbul mahrem
      meçhul muaf müspet menfi safi sahih seçmeli tatminkar vazgeçilmez inanılmaz

  # Nations, languages and faiths
  - paradigm: adjective
    class: nation
    open: true
    lemmas: >
      Türk Kürt Arap Acem Rum Ermeni Yahudi Musevi Çerkez Laz Gürcü Azeri Türkmen Özbek Kırgız Tatar
      Uygur Moğol Rus Bulgar Yunan Sırp Boşnak Hırvat Arnavut Macar Romen Alman Fransız İngiliz
      İtalyan İspanyol Japon Çinli Hintli Koreli İranlı Iraklı Suriyeli Mısırlı İsrailli Filistinli
      Kıbrıslı Amerikalı Amerikan Avrupalı Asyalı Afrikalı Batılı Doğulu Hollandalı Belçikalı
      İsveçli Norveçli Danimarkalı Polonyalı Avusturyalı İsviçreli Yunanlı Müslüman Hıristiyan
      Hristiyan Katolik Ortodoks Protestan Alevi Sünni Şii Budist İslami Türkçe Kürtçe Arapça Farsça
      Osmanlıca İngilizce Almanca Fransızca İtalyanca İspanyolca Rusça Yunanca Latince Çince Japonca

  # Doubled for emphasis, or softened by a diminutive
  - paradigm: adjective
    open: true
    lemmas: >
      apak besbeter capcanlı dapdar dimdik düpedüz gencecik gepegenç ıpıslak ıpıssız kaskatı
      kıpkızıl mosmor pespembe sipsivri sapasağlam taptaze tastamam tostoparlak yamyassı yusyuvarlak
      yumuşacık alçacık yeşilimsi mavimsi sarımsı kırmızımsı ekşimsi

  # A final t softens.
  - paradigm: noun-soft
    tag: ADJ+NAdj
    open: true
    lemmas: >
      mevcut yiğit kağıt standart züğürt

  # The last vowel drops.
  - paradigm: noun-drop
    tag: ADJ+NAdj
    open: true
    lemmas: >
      asıl

  # The last vowel drops and the stop softens.
  - paradigm: noun-drop-soft
    tag: ADJ+NAdj
    open: true
    lemmas: >
      kayıp

  # The last consonant doubles.
  - paradigm: noun-double
    tag: ADJ+NAdj
    open: true
    lemmas: >
      zıt

  # Front vowels follow a back one.
  - paradigm: noun-front
    tag: ADJ+NAdj
    open: true
    lemmas: >
      helal ideal meçhul meşgul

  # A short stem softens.
  - paradigm: noun-soft
    tag: ADJ+NAdj
    open: true
    lemmas: >
      genç güç çok denk

  # General vocabulary, A to Z
  - paradigm: adjective
    open: true
    lemmas: >
      abartılı absürt acele aceleci acıklı aciz adaletli adaletsiz adi afacan ağdalı ağlamaklı
      ahenkli ahlaklı ahlaksız akıcı akışkan aksak aksi alakalı alakasız alaturka alafranga alaycı
      aldatıcı alelade aleni alevli alkollü alkolik amansız anaç analitik anlaşılmaz anonim apayrı
      arabesk aralıksız ardışık arızalı arkaik asalak asi asık asılsız aşağılık aşina ateşli atak
      atıl atik avare aydınlatıcı aylak ayrıcalıklı ayrık ayrılıkçı azgın azılı azimli babacan
      bağdaşık bağnaz bahtiyar bakımlı bakımsız bakir baskın baskıcı başıboş batıl bayağı bayındır
      bedbaht belalı bereketli besili beşeri beter beyhude bıkkın bıyıklı biçare biçimli biçimsiz
      bilinmez bilindik bilumum bitik boğucu boğuk bohem boylu bölücü bön bulaşıcı bulutlu bunak
      bunaltıcı buruk buyurgan buzlu büyüleyici büyülü cafcaflı caiz cani caydırıcı cefakar
      cesaretli cıvık cırtlak cilalı cilveli cüretkar cüzi çağdışı çakır çalımlı çapraz çapraşık
      çatık çekik çekimser çelimsiz çelişik çelişkili çıkarcı çıkık çıtır çiçekli çilli çizgili
      çoğulcu çolak çorak çökük çözümsüz dağlık dakik dalgalı damıtık dayanılmaz dayanıksız değişmez
      dehşetli demode dengesiz deneyimsiz densiz derbeder derli despotik destansı detaylı devingen
      didaktik dikenli dingin dinsiz dirençli disiplinli diyalektik dogmatik doğaüstü doğurgan
      dokunaklı dolambaçlı doyumsuz doyurucu dönek dumanlı durağan dünyevi düşünceli düşüncesiz
      düşündürücü düşsel düzmece edepli edepsiz edilgen efsanevi egzotik eğitici eğitimli eğitsel
      eğreti ehil ehli eksiksiz elastik elektrikli eleştirel elverişsiz emektar emniyetli
      endüstriyel engebeli enerjik epik erdemli esaslı esrarengiz eşcinsel eşdeğer eşzamanlı etli
      etraflı evhamlı ezici fahiş fahri fanatik fani faydasız faal felçli ferah fettan fırtınalı
      fiyakalı fizyolojik fonksiyonel fuzuli gafil galip gamsız gayretli gayrimeşru gayriresmi
      geçimsiz gelişkin geometrik gerçekçi gerçekdışı gerçeküstü gevrek gıcık gizemli giyinik göçebe
      gölgeli gönülsüz görünmez görünür gösterişli gösterişsiz gözlüklü güdümlü güleç güleryüzlü
      günahkar günahsız güneşli gürbüz güvensiz güzide haberli hacimli hafifmeşrep hakkaniyetli
      hantal harap hararetli hareketsiz haris hasarlı hastalıklı haşarı haşin haşmetli hatalı
      hatasız havadar havalı havasız hayali hayalperest hayırlı hayırsız hayırsever hazin hazırlıklı
      hazırlıksız helal hesaplı heybetli hınzır hırpani hileli hissiz hiyerarşik hoyrat hudutsuz
      hummalı hünerli ılıman ılımlı ırkçı ısrarlı ışıklı ışıltılı içli içkin iddialı ideal iffetli
      ihtişamlı ihtiyatlı ikincil birincil iletken ilintili ilkesel imanlı imalı inançlı inançsız
      insafsız insancıl insanüstü intizamlı ipeksi iradeli ironik isabetli isimsiz istikrarlı
      istikrarsız istisnai isyankar iştahlı işlek itaatkar itibarlı kabarık kabiliyetli kaçak
      kademeli kafi kalleş kanlı kansız kanuni kaprisli karakteristik kareli karlı kasıtlı kasvetli
      katıksız katmerli kavgacı kavisli kavruk kaygısız kayıp kaypak kazançlı kekre kelepir kemikli
      kepaze keyifsiz kesintisiz kıdemli kılıbık kıllı kıraç kırılgan kırıcı kısık kısır kısıtlı
      kışkırtıcı kıvrak kifayetsiz kindar kiralık kişiliksiz kof kokulu komple konik konuksever
      korkulu korkusuz korumasız koruyucu koşulsuz koşut kozmik köhne körkütük köşeli kötücül kronik
      kudretli kullanışlı kumlu kurak kuralsız kurgusal kusurlu kutlu kuytu külüstür küflü küskün
      laçka lakayt lanetli latif laubali lekeli lekesiz lirik lüzumlu lüzumsuz maceracı madeni
      mağlup mağrur mahir mahmur mahsus maksimum minimum malik malul manalı manasız manidar marjinal
      masalsı matrak mayhoş mazbut mazlum mecazi mecburi medyatik melankolik melez menkul mert
      mesafeli mesut metanetli metin metruk meyilli mızmız mikroskobik mini miskin miyop mizahi
      monoton muazzez muğlak muhterem mukaddes munis muteber mutedil muvaffak muzaffer muzır muzip
      müdahil müebbet mühim mükellef mülayim mümtaz münasebetsiz münzevi müphem müreffeh müsrif
      müstakbel müstehcen müstesna müşfik müşkül müteessir müteşekkir müzmin naçiz nadide naif
      namert namussuz nazlı nedensiz nefti nemrut neşesiz nezih nicel nitel niyetli nizami noksan
      nostaljik nötr nüfuzlu nükteli obur okunaklı olağandışı olaylı onursuz oransal orantılı
      orantısız ormanlık otantik otoriter oturaklı oynak ödlek öğretici ölçülü ölçüsüz ölümcül
      ölümlü ölümsüz öncelikli önyargılı örgütlü örgütsel özensiz özdeş özlü özürlü özverili
      palavracı paramparça parçalı parıltılı partili pasaklı paslı patavatsız patlak patlayıcı
      pejmürde peltek pinti pişkin planlı plansız portatif prestijli problemli pörsük puslu pürüzlü
      rakipsiz randımanlı reel riyakar ritmik ruhani ruhsuz rutubetli rüzgarlı sabıkalı saçmasapan
      sadist safkan sağduyulu sahipsiz sakallı sakar salaş saltık samimiyetsiz sancılı sapa sapık
      sapkın sarp sarkık sarsıcı satılık sayılı sebepsiz seçici seçik sefih seksi semiz sentetik
      sersem sesli sevdalı sevecen sevimsiz sevindirici seviyeli seyyar sezgisel sıhhi sıkıntılı
      sıkışık sınıfsız sıradışı sıralı sihirli silahlı silahsız silik simgesel sinik sistemli sisli
      sivilceli sofu somurtkan sorunlu sorunsuz soysuz sömürgeci sözde sözel spesifik sportif
      standart steril suratsız süfli süreğen süresiz sürükleyici süslü sütlü şahsiyetli şakacı
      şaşaalı şaşı şatafatlı şehvetli şekerli şekilsiz şerefli şerefsiz şifalı şiirsel şirret şişkin
      şizofren şuh şuursuz tahmini takıntılı takma talihli tamamlayıcı tanrısal taraflı tartışmalı
      tartışmasız tasasız taşkın taşralı tecrübesiz tedbirli tedbirsiz tehditkar tehlikesiz tekdüze
      tekin tekinsiz temelli temelsiz temkinli temsili tepkisel terli termal tertipli tesadüfi
      tesirli tez tıkalı tıknaz tiksindirici tinsel titrek tiz toplu toplumcu totaliter toy tozlu
      törensel tropik tropikal tumturaklı turistik tutuk tutumlu tümel tikel tüylü tüzel uçarı uçuk
      uçsuz uçucu uğurlu ulvi unutulmaz ussal utanmaz uyarıcı uyduruk uydurma uygunsuz uykulu
      uyumsuz uyuşuk uyuz uzlaşmacı ücra ücretli ücretsiz ümitli ümitsiz üretken üşengeç ütopik
      ütülü vakitsiz vakur varsıl varoluşçu vasat vasıflı vasıfsız vatansever vazifeli vefasız
      verici veremli vicdanlı vicdansız viran vurdumduymaz vurucu yağız yağışlı yağmurlu yağsız
      yakıcı yalçın yaldızlı yaman yanıltıcı yanlı yansız yapışık yapışkan yapmacık yardımsever
      yasadışı yasaklı yaslı yatalak yatılı yavan yayvan yekpare yeknesak yeminli yenik yenilikçi
      yerinde yerleşik yersiz yeteneksiz yetkin yetkisiz yılgın yıpratıcı yırtıcı yitik yoz yöntemli
      yüzeysel zahiri zahmetsiz zamansız zaruri zayi zehirli zevkli zevksiz zifiri zoraki zorlayıcı
      zorlu züğürt
