# Names. A name that is also a common word (Bill, May) stands in both lists, and its capital decides.
words:
  # Given names
  - paradigm: name
    class: given-name
    open: true
    lemmas: >
      Aaron Abdul Abigail Adam Adrian Ahmed Alan Albert Alex Alexander Alfred Ali Alice Alison
      Amanda Amy Andrea Andrew Andy Angela Ann Anna Anne Anthony Antonio Arthur Ashley Barbara Barry
      Ben Benjamin Bernard Beth Betty Bill Billy Bob Bobby Brad Brandon Brenda Brian Bruce Carl
      Carlos Carol Caroline Catherine Charles Charlie Charlotte Cheryl Chris Christina Christine
      Christopher Cindy Claire Colin Craig Cynthia Dan Daniel Danny Dave David Debbie Deborah Denise
      Dennis Derek Diana Diane Donald Donna Dorothy Doug Douglas Ed Eddie Edward Elaine Eleanor
      Elizabeth Ellen Emily Emma Eric Erin Ethan Eugene Eva Frank Fred Gary George Gerald Gloria
      Gordon Graham Greg Gregory Hannah Harold Harry Hassan Heather Helen Henry Howard Hugh Ian
      Irene Isaac Ivan Jack Jackie Jacob Jake James Jamie Jan Jane Janet Jason Jay Jean Jeff Jeffrey
      Jennifer Jenny Jeremy Jerry Jesse Jessica Jesus Jill Jim Jimmy Joan Joe Joel John Johnny Jon
      Jonathan Jose Joseph Josh Joshua Joyce Juan Judith Judy Julia Julie Justin Karen Karl Kate
      Katherine Kathy Katie Keith Kelly Ken Kenneth Kevin Kim Kyle Larry Laura Lauren Lawrence Lee
      Leo Leonard Linda Lisa Liz Lori Louis Louise Lucy Luis Luke Lynn Margaret Maria Marie Marilyn
      Mario Mark Martha Martin Mary Matt Matthew Megan Melissa Michael Michelle Mike Mohammed Molly
      Monica Muhammad Nancy Natalie Nathan Neil Nicholas Nick Nicole Noah Norman Oliver Olivia Omar
      Oscar Pam Pamela Patricia Patrick Paul Paula Pete Peter Phil Philip Pierre Rachel Ralph Randy
      Raymond Rebecca Richard Rick Rita Rob Robert Roger Ron Ronald Roy Russell Ruth Ryan Sally Sam
      Samantha Samuel Sandra Sara Sarah Scott Sean Sharon Shirley Simon Sophie Stanley Stephanie
      Stephen Steve Steven Stuart Susan Suzanne Ted Teresa Terry Thomas Tim Timothy Tina Todd Tom
      Tommy Tony Tracy Tyler Valerie Vanessa Victor Victoria Vincent Walter Wayne Wendy William

  # Surnames
  - paradigm: name
    class: surname
    open: true
    lemmas: >
      Adams Allen Anderson Bailey Baker Bennett Blair Brooks Brown Bush Campbell Carter Chen
      Churchill Clark Clinton Cohen Collins Cooper Cox Darwin Davis Dickens Edwards Einstein Evans
      Fisher Foster Franklin Gandhi Garcia Gonzalez Hamilton Harris Harrison Henderson Hernandez
      Hitler Holmes Hughes Jackson Jefferson Jenkins Johnson Jones Kennedy Khan Lewis Lincoln Lopez
      Marshall Martinez Marx Miller Mitchell Moore Morgan Morris Mozart Murphy Murray Myers Napoleon
      Nelson Newton Nguyen Nixon Obama Parker Patel Perez Perry Peterson Phillips Powell Putin
      Reagan Reynolds Richardson Roberts Robinson Rodriguez Rogers Roosevelt Ross Sanchez Schmidt
      Shakespeare Simpson Singh Smith Stalin Stewart Sullivan Taylor Thompson Turner Walker Wallace
      Wang Watson Williams Wilson Wright

  # Countries and regions
  - paradigm: name
    class: place-name
    open: true
    lemmas: >
      Afghanistan Africa Albania Algeria America Angola Antarctica Arabia Argentina Armenia Asia
      Australia Austria Bangladesh Belgium Bolivia Bosnia Brazil Britain Bulgaria Burma Cambodia
      Canada Caribbean Chile China Colombia Congo Croatia Cuba Cyprus Denmark Ecuador Egypt England
      Ethiopia Europe Finland France Gaza Germany Ghana Greece Guatemala Haiti Holland Hungary
      Iceland India Indonesia Iran Iraq Ireland Israel Italy Jamaica Japan Jordan Kashmir Kenya
      Korea Kuwait Lebanon Libya Malaysia Mexico Mongolia Morocco Nepal Netherlands Nigeria Norway
      Pakistan Palestine Panama Peru Philippines Poland Portugal Qatar Romania Russia Rwanda
      Scotland Serbia Siberia Singapore Somalia Spain Sudan Sweden Switzerland Syria Taiwan Tanzania
      Thailand Tibet Tunisia Turkey Uganda UK Ukraine Uruguay USA Venezuela Vietnam Wales Yemen
      Zealand Zimbabwe Atlantic Pacific Mediterranean Alps Himalayas Sahara Nile Thames Mars Venus
      Jupiter Saturn

  # States and provinces
  - paradigm: name
    class: place-name
    open: true
    lemmas: >
      Alabama Alaska Alberta Arizona Arkansas California Carolina Colorado Connecticut Dakota
      Delaware Florida Georgia Hampshire Hawaii Idaho Illinois Indiana Iowa Jersey Kansas Kentucky
      Louisiana Maine Maryland Massachusetts Michigan Minnesota Mississippi Missouri Montana
      Nebraska Nevada Ohio Oklahoma Ontario Oregon Pennsylvania Quebec Tennessee Texas Utah Vermont
      Virginia Wisconsin Wyoming

  # Cities
  - paradigm: name
    class: place-name
    open: true
    lemmas: >
      Amsterdam Angeles Athens Atlanta Auckland Austin Baghdad Baltimore Bangkok Barcelona Beijing
      Beirut Berlin Birmingham Boston Brooklyn Brussels Budapest Cairo Calgary Cambridge Chicago
      Cleveland Copenhagen Dallas Damascus Delhi Denver Detroit Diego Dubai Dublin Edinburgh
      Francisco Frankfurt Geneva Glasgow Hollywood Hong Houston Istanbul Jerusalem Kabul Karachi
      Kong Lagos Las Lisbon Liverpool London Los Madrid Manchester Manhattan Manila Melbourne
      Memphis Miami Milan Minneapolis Montreal Moscow Mumbai Munich Nairobi Nashville Orlando
      Orleans Oslo Ottawa Oxford Paris Philadelphia Pittsburgh Portland Prague Rome San Santa
      Seattle Seoul Shanghai Stockholm Sydney Tehran Tokyo Toronto Vancouver Vegas Venice Vienna
      Warsaw Washington York Zurich

  # Firms and institutions
  - paradigm: name
    class: organisation
    open: true
    lemmas: >
      Adobe Airbus Amazon Audi BBC BMW Boeing Chevrolet Chrysler CIA Cisco CNN Congress Costco Dell
      Disney eBay EU Exxon Facebook FBI FedEx Ford Google Harvard Hilton Honda IBM Ikea Instagram
      Intel iPad iPhone Kremlin Linux Marriott Mercedes Microsoft Motorola NASA NATO Netflix Nike
      Nintendo Nissan Nokia PayPal Pentagon Pepsi Reuters Samsung Sony Stanford Starbucks Toyota
      Twitter Vatican Verizon Volkswagen Volvo Walmart Wikipedia Xbox Yahoo Yale YouTube

  # Days, months and feasts
  - paradigm: name
    class: date
    open: true
    lemmas: >
      Monday Tuesday Wednesday Thursday Friday Saturday Sunday January February March April May June
      July August September October November December Christmas Easter Halloween Ramadan
      Thanksgiving
