harmless: >-
  vermelh* ~ verde, verde ~ vermelh*, lente*/filtro*/oculos/contato/cor vermelh*, olho de boi,
  fundo de olho, oculos/lente* escur*, exame/teste/amostra/coleta/tirar de sangue, acido folico,
  cegueira noturna/legal, de olho em/no/na, ponto cego, nao enxerga/ve a/o lousa/quadro,
  nao vejo a hora, dos/os dois pais, cor dos/de olhos, doenca* de/do/dos/no/nos olho/olhos,
  exame*/tomografia/medico/parte/foto*/mapeamento de/do/dos/no olho/olhos/vista,
  problema* de/na vista, gene ~ no olho, ponto de vista, a vista de, tendo em vista, concurso*,
  nao ve/vejo/enxerg* ~ cor/cores, ele/ela/filho/filha/eu tem/tenho/com kcnv2,
  linha materna/paterna, so/apenas/somente na/no/nos vista/olho/olhos,
  lente*/filtro*/oculos ~ ou escur*, mofo preto, morrendo de, morro de, morre de medo,
  celulas/cones/bastonetes ~ morre*, morte celular, expectativa/tempo/qualidade de vida,
  matar a saudade/curiosidade
otherEmergency: >-
  desmai*, inconsciente, desacordad*, convulsionando, convulsao, nao respira, engasg*, boca torta,
  fala enrolada, falando enrolado, engoliu ~ pilha/bateria/ima,
  pupila* ~ maior/enorme/diferente*/torta, bateu ~ cabeca ~ vomit*,
  fala ~ embolad*/estranha/enrolad*, braco/lado/perna ~ dormente/fraco/mole, bebeu ~ colirio,
  engoliu, apagou e, nao acorda, nao responde, nao reage, falta de ar, sem ar,
  ficou/ficando roxo/roxa, dor no peito, nao consegue falar/respirar, garganta fech*,
  bebeu/ingeriu/comeu ~ sanitaria/produto/veneno/remedio*/comprimido*/detergente,
  rosto ~ torto/caido/paralis*, convulsionou, convulsoes, teve/tendo uma crise/convulsao/ataque,
  parece/tendo/teve ~ avc
eye: >-
  olho, olhos, olhinho*, vista, vistas, palpebra*, cornea, globo ocular, zoio, pupila, olhinhos,
  oio, oho, olio, iris, cilio*, pupilas, ocular, sobrancelha, palpebras, zoi, zolho, branco do olho,
  menina do olho
inEye: >-
  no/nos/do/dentro/na/nas ~ olho/olhos/olhinho*/vista/vistas, la dentro, na/da palpebra/cornea
face: >-
  rosto, cara, cabeca, testa, supercilio, bochecha, nariz, rostinho, carinha, fuca, maca do rosto
chemical: >-
  quimic*, acido, soda, agua sanitaria, candida, qboa, kiboa, cloro, alvejante, detergente,
  desinfetante, produto*, limpa, sabao, amaciante, cola, bonder, superbonder, solvente, tiner,
  thinner, acetona, esmalte, gasolina, querosene, tinta, cal, cimento, vinagre, alcool, oxigenada,
  amonia*, perfume, desodorante, inseticida, veneno, repelente, spray, pimenta, shampoo, xampu,
  removedor, desengordurante, multiuso, fervendo, oleo/agua quente, liquido, gel, bateria, adubo,
  agrotoxico, creolina, formol, aguarras, massa, veja, tintura, pinho sol, ajax, omo, vanish,
  sapolio, saponaceo, diabo verde, desentupidor, lustra, lysoform, baygon, raid, sbp, naftalina,
  cera, verniz, resina, argamassa, rejunte, diesel, fluido, protetor solar, creme, pomada, locao,
  condicionador, progressiva, descolorante, agua raz, iodo, merthiolate, remedio de ouvido, seiva,
  leite de planta, gas, vapor, gordura, cafe quente, toxic*, corrosiv*, capsula de, *icida,
  limpador, sabonete, pastilha, muriatico, limpa forno/pedra/aluminio/vidro, cif, mr musculo, vick,
  amoniaco, alisante
splash: >-
  resping*, espirr*, caiu, entrou, pingou, jogou, jogaram, derram*, voou, estourou, explodiu,
  borrif*, esguich*, pegou, acertou, espalhou, esfreg*, passou, cocou, escorreu, vazou, salpic*,
  jorrou, despej*, soprou, foi no/parar, bateu, espirou, cairam, entraram
eyeInjury: >-
  corpo estranho, olho roxo, sangue ~ olho, olho ~ sangue, saindo/vazando ~ do olho,
  oculos/lente ~ quebr*/estilhac*/estour*/trinc* ~~ caco*/vidro/sang*/cort*/dentro/pedac*,
  quebr* ~ oculos ~~ caco*/vidro/sang*/cort*,
  caco*/vidro/farpa/estilhaco* ~ dentro/entrou/preso/cravad*, oculos ~ espatif*/arrebent*,
  entrou ~ caco*/vidro/farpa/limalha, pupila ~ forma/formato/gota/oval
blow: >-
  bateu, bati, bateram, batida, pancada, bolada, soco, murro, chute, cotovelada, pedrada, paulada,
  dedada, unhada, tapa, acert*, ating*, furou, furei, furad*, perfur*, espet*, enfi*, cutuc*,
  arranh*, cortou, cortei, corte, rasg*, machucou, machuquei, machucado, feriu, ferid*, ferimento,
  sangr*, cravad*, fincad*, preso, grudad*, queimou, queimadura, trauma, mordeu, bicou, tiro,
  vazando, tombo, acidente, estourou, explodiu, solda, picou, chicote*, cabecada, rasgou, raspou,
  pulou, galo, caiu de/da/do, levou ~ bola/pedra/porrada, unhou, quebrou, joelhada, estilhac*,
  ralou, espetou, bicada, laser ~ apont*, apont* ~ laser, patada, coice, canetada, chinelada,
  tacada, raquetada, estilingada, facada, tesourada, trombada, topada, esbarrou, trombou, socou,
  chutou, esmurr*, arremess*, atirou, tacou, cravou, fincou, enganch*, fisgou, lascou, cortad*,
  rasgad*, lesao, lesion*, hematoma, roxo, briga, apanhou, queda, escorregou, tropecou, capotou,
  batendo, bater, mordida, picada, ferroada, ferrou, atropel*, pegou no/em/bem, levou um/uma,
  tomou um/uma, machuca* o olho, espatif*, ricochet*, chicoteou, lapada, porrada, bofetada,
  arrebent*
object: >-
  vidro, caco, metal, ferro, farpa, lasca, madeira, graveto, galho, espinho, lapis, caneta, tesoura,
  faca, garfo, agulha, prego, arame, anzol, bola, chumbinho, rojao, bombinha, fogos, faisca,
  fagulha, areia, pedra, brinquedo, dedo, palito, cisco, limalha, estilhaco, esmerilhadeira, rolha,
  elastico, unha, espeto, vareta, linha com, cerol, pipa, serragem, flecha, cabide, guarda chuva,
  regua, compasso, parafuso, alfinete, grampo, chave, lego, peteca, raquete, estilingue, dardo,
  terra, poeira, inseto, abelha, marimbondo, cigarro, brasa, laser, quina, ponta, cacto, foguete,
  airsoft, bambu, pau, ferrugem, plastico, semente, casca, cabo, mola, grafite, extensor
sudden: >-
  de repente, derrepente, derepente, repentin*, subit*, do nada, de uma hora, de um dia para,
  acordou, acordei, agora pouco, agora ha/a pouco, agorinha, ha/faz ~ minutos/hora/horas,
  em ~ minutos/horas, acabou de perder/ficar, meia hora, desde o almoco, de uma vez, da noite para,
  na hora, em questao de, comecou agora, agora comecou, depois do cochilo, repente, instantane*,
  bruscamente, num instante, em segundos, ha pouco, faz pouco, acabou de, acabei de, levantou,
  ao acordar, amanheceu, amanheci, estava normal/bem/otim*, de ontem para, para ca,
  no fim de semana, em # dias, em dois/tres dias, poucas horas, rapido demais, sem mais nem,
  depois da/do janta/jantar/almoco/banho/cafe, numa/num tarde/manha/noite/dia,
  nao tinha ~ semana/ontem, bem/normal ~ e agora
recent: >-
  hoje, ontem, anteontem, de manha, desde cedo, essa/esta noite/manha/madrugada, agora mesmo, cedo,
  essa/esta semana/tarde, ha/faz ~ dias, o dia todo,
  desde ~ sabado/domingo/segunda/terca/quarta/quinta/sexta/madrugada, neste/nesse momento
noSight: >-
  nao ~ enxerg*/ve/vejo/vendo/ver nada, nao ~ enxerg*/ve/vejo/vendo mais,
  parou/parei/deixou de enxergar/ver, ficou/fiquei ceg*, perdeu/perdi ~ visao/vista,
  visao/vista ~ sumiu/apagou/escureceu/preta/escura, sumiu/apagou/escureceu ~ visao/vista/tudo,
  ficou/esta/vendo/ve tudo preto/escuro/branco,
  nao ~ enxerg*/ve/vejo/vendo ~ um/olho olho/lado/esquerdo/direito, so ve/enxerga/vejo metade,
  metade da visao, olho ~ parou/apagou/desligou, quem apagou a luz, acender a luz ~ aces*,
  nao ~ me/te/nos vendo/ve/enxerg*, metade/parte/pedaco/lado ~~ sumiu/apagou/preta/preto/faltando,
  so ve/vejo/enxerg* ~ vulto*/luz/parte/cima/baixo, tudo apagou/sumiu/escureceu, apagao, breu,
  cegou, perda subita/repentina, sem ver nada, visao foi embora,
  ficou/fiquei/esta/estou/acordou/acordei sem enxergar/ver,
  direito/esquerdo/direita/esquerda ~ desligou/apagou/escureceu/morreu,
  visao/vista ~ fechando/sumindo/apagando ~ rapido/agora,
  ontem/cedo ~ via/enxergava/lia ~~ hoje/agora ~ nao
poorSight: >-
  nao ~ enxerg*/ve/vejo/vendo/ver, embac*, turv*, borrad*, ceg*,
  visao/vista ~ piorou/caiu/ruim/diminuiu, piorou/perda/piora/queda/perdendo ~ visao,
  enxerg* ~ pior/menos/mal, distorcid*, tudo preto/escuro, nao reconhece/distingue, nubl*, apagou,
  escureceu, sumiu ~ metade/parte, esbarrando, trombando, neblina, nevoa, trombar, esbarrar, fumaca,
  embaixo dagua, vidro fosco, sem visao, visao/vista ~ estranha/esquisita,
  perdi/perdeu ~ metade/parte, apagando, escurecendo, sumindo, borrao,
  visao/vista ~ despenc*/falh*/fraca/baixou/mudou/fechando/fechou/pior/piorando,
  quase nao ve/vejo/enxerg*, mal enxerg*/ve/vejo, tateando, ondulad*, tortas, desfocad*, esfumac*,
  opac*, embaral*, cinza, ver/vendo/vejo/ve mal/pior/pouco/menos, sem enxergar,
  perder/perdeu/perdi/perdendo ~ visao/vista, buraco no/na, linhas ~ ondul*/tort*/curv*
doubleVision: >-
  visao/vista dupla/duplicada, vendo/ve/vejo/enxerg*/ver ~ duplo/dobrado/duplicado/dobro, diplopia,
  tudo em dobro, tudo duplo/dobrado/duplicado, dois de tudo/cada, imagem dupla/duplicada,
  de dois em dois, vendo/ve/vejo/enxerg* ~ dois/duas/2/repetid*/duplicad*/dobrad*/dupl*,
  duas cabecas, dois rostos, duplicando, duplicou, visao dobrada, duas imagens, em duplicata,
  uma em cima da outra
usualSetting: >-
  no escuro/sol, noite, claridade, luz, rua, lousa, quadro, longe, aos poucos, ha/faz/com ~ anos
hypothetical: >-
  alguem, pessoas, pacientes, casos, vai, terapia, quem tem, no/em geral, geralmente, costuma*,
  acaba, todo mundo, vou, quando, lenta/devagar ou, eles, ficam, chega a, relato*, gente que
appointment: diagnostic*, consulta, laudo, li, resultado*, vai, medico, medica, oftalmologista
detachment: >-
  descolamento, descolou, descolad*, deslocamento de/da retina, mosca*, mosquinha*, teia*,
  cortina/sombra/veu preta/escura/cinza/preto/escuro,
  pont*/mancha*/bolinha* ~ flutuando/voando/boiando, chuva de pont*,
  mosquit* ~ visao/vista/olho*/existe*/frente, retina ~ solt*/rasg*/descol*, rasgo na retina,
  persiana, descolar, tipo/parece ~ cortina/veu, como uma/um/se ~ cortina/veu,
  parece/como ~~ foto com flash, parece/como ~ flash/flashes
flashes: >-
  flash, flashes, flashs, clarao, claroes, relampago*, raios, faiscas, luz/luzes/luzinhas piscando,
  lampejo*, brilhos, pont* de luz, estrelinhas, raio, piscadas, luzinhas, fagulhas, estalo* de luz,
  luzes, flesh*, flexe*, pisca*, cintil*, faisc*, relampej*, centelha*, vagalume*, vaga lume*,
  estrelas, fogos, risco*/feixe* de luz, pont* brilhant*/luminos*, zigue*, arco iris, estrobo*
shadow: >-
  cortina*, sombra*, veu, mancha preta/escura,
  pano/faixa/parede/borrao/nuvem/tarja/parte/coisa pret*/escur*/cinza,
  algo/coisa ~ tampando/tapando/cobrindo, nuvem, pelicula, meia lua, escurid*,
  escur* ~ canto/lado/baixo/cima, tampad*, tapad*, cobert* por
spots: >-
  manchas, pontos, pontinhos, halo*, fuligem, tinta, fiapo*, fios, aranha*, bichinhos, cobrinha*,
  enxame, risquinhos, pontinho, bolinha*, manchinha*, mosquit*, inseto*, formig*, cisquinho*,
  cabelinho*, minhoc*, sujeirinha*, bolha*, chuvisco*, pinta*, risco, riscos, linha, linhas, chuva
seeing: ve, vejo, vendo, ver, viu, enxerg*, visao, vista, olho, olhos, canto
eyeTest: erg, eletrorretino*, eletroretino*, oct, exame*, teste, eletrodo*, onda, resposta*, foto
classroom: sala, escola, prof*, janela*, quarto
brightLight: luz, sol, claridade, fotofobia
pain: >-
  dor, dores, doi, doem, doendo, dolorid*, doloros*, ard*, queimando, latej*, gritando, pontada*,
  fisgada*, pressao no, agulhada*, chorando, nao deixa ~ encostar/tocar, doeu, doer, berrando,
  urrando, aos prantos, queima, queimacao, pulsando, estourando, explodindo, chora,
  vai explodir/estourar
severe: >-
  insuportavel, dor ~ forte/horrivel, muita dor, gritando, vomit*, enjoo, nausea*, nao ~ abrir/abre,
  febre, horrivel, terrivel, absurda, fortissima, doendo muito/demais, vomitou, vomitei, latejando,
  estourando, febril, inchad* ~ fechad*
inflamed: >-
  vermelh*, avermelhad*, inchad*, inchou, inchaco, pus, secrecao, inflamad*, saltado,
  mancha/ponto branc*, duro, remela*, sangue, inchando, incha, infeccion*, irritad*, injetad*,
  derrame, esbranquicad*, estufad*, ulcera, purg*
contactLens: lente, lentes
sight: enxerg*, vejo, vendo, visao, vista, olho, olhos, imagem, escur*, ver, ve
drops: colirio*, pinguei, pingou, pingamos
mistake: engano, errado, troquei, confundi*, achando, sem querer, no lugar, em vez
cannotOpen: nao ~ abrir/abre
spreading: >-
  aumentando, crescendo, tampando, tapando, cobrindo, descendo, subindo, flutuando, nov*, nadando,
  voando, boiando, passando
oneEye: >-
  um/num olho, olho esquerdo/direito/bom, olho ruim/melhor, vista esquerda/direita, uma vista,
  de um lado, lado esquerdo/direito, um dos olhos
says: diz, reclama*, agora, disse, falou, dizendo, falando, desde
neverBefore: >-
  nunca teve/tive/aconteceu, primeira vez, diferente do normal, nunca fez/foi/ficou/tinha,
  nao era assim, que o normal, que de costume
aboutCondition: >-
  kcnv2, doenca, distrofia, condicao, comum, tipic*, faz parte, sintoma*, sinal, sinais, sempre,
  desde pequen*/crianca/bebe, portador*, gene*, heredit*, cura, tratamento*, pesquisa*, estudo*,
  oculos, escola, professor*, o que e, por que, qual, quais, quant*, ajuda com/na, cor, cores,
  colorido, nistagmo, letra*, livro*, fundo, celula*, fotofobia, supernormal, cones, bastonete*,
  retina, macula, com o/a tempo/idade, cegueira, acuidade, todos, miopia, escotoma, central,
  periferic*, lateral, lentes, longe, fica/ficar ceg*, preto e branco, existe
atEye: no olho/olhinho, na vista, dentro/perto do olho
darkness: preto, preta, pretos, pretas, pretinh*, escura, escuras, escuros
noLonger: agora ~ nao consegue/consigo/ve/vejo/le, nao consegue/consigo mais
happened: >-
  *ou, *eu, *iu, *ei, *aram, *ando, *endo, *indo, foi, veio, fez, esta, estou, algo, alguma coisa,
  socorro, urgente, nao consegue/consigo, o que ~ faco
usualSign: >-
  trem*, balanc*, danc*, mexe*, de um lado para, apert*, franz*, vesg*, tort*, entort*, desvi*,
  cansad*, cansa, inclin*, de perto, cor, cores, no sol, fotofobia, oculos novo*, foge,
  para fora/dentro
longStanding: >-
  sempre, geralmente, costuma*, as vezes, todo dia, toda vez, desde ~ nasc*/bebe/pequen*/crianca,
  ha/faz ~ anos/meses, ano passado, aos poucos, devagar, o tempo todo, nasceu
generalQuestion: >-
  o que e/significa/causa, por que, qual, quais, quant*, como, onde, quem, melhor, recomend*,
  existe*, e verdade, dica*, explica*, diferenca, para que
namedIllness: >-
  kcnv2, doenca, condicao, distrofia, diagnost*, gene*, genic*, heredit*, portador*, sintoma*,
  nistagmo, fotofobia, miopia, oculos, faz parte, pesquisa*, terapia, cura, tratamento, comum,
  tipic*, retina, estudo*, eles, culpa*, supernormal, tem/nada/algo a ver
vision: visao, enxerg*, vejo, vendo, vista
lightsOut: >-
  escuro, apag* a luz, luz ~ apagad*, acend* a luz, ja e noite, por que ~ de noite, ja anoiteceu
stillLight: mas/e/sendo ~ dia/claro/aces*/ligad*, meio dia, pleno dia, sao/e ~ da tarde/manha
stumbling: >-
  batendo/bate/bateu nas/nos/em paredes/moveis/coisas/tudo, esbarr*, tromb*, tropecando, tateando,
  nao acha/encontra, nao acompanha/segue/fixa, apalp*, deixou/parou/nao ~ reconhec*/distingu*/ler
otherIllness: >-
  tercol, calazio, conjuntivite, blefarite, catarata, glaucoma, astigmatismo, ceratocone, ambliopia,
  olho* seco*, alergi*, lacrimal, retinose, diabet*, maquiagem, olheira*, ruga*
blast: bombinha/rojao/fogos/foguete/bateria ~ estour*/explod*
asIfLooking: parece/como ~ olhar/olhando/ver/vendo, olhando/vendo por/atraves
canItWait: >-
  esperar ate/segunda/amanha, pronto socorro, emergencia, urgente, urgencia, upa, ambulancia, samu
perceives: ve, vejo, vendo, enxergando
stopped: parei, paramos, suspendi
allChanged: >-
  tudo ~ branco/preto/escuro/cinza/vermelho/amarelo/embacado/borrado/sumiu/estranho/nublado
atEdge: no canto, do/de lado, na lateral/borda, por cima/baixo, a/da esquerda/direita
poured: derram*, resping*, espirr*, despej*, virou, borrif*
swarming: surgi*, aparec*, centenas, dezenas, monte de, cheio de, milhares
skin: pele, coca*, barriga, costas, corpo, perna*, braco*, dente*, lingua, folha*, tela
blood: sangue, sangr*, ensanguent*
murk: >-
  cinza, pret*, escura, escuridao, tinta, fumaca, nevoa, neblina, sombra, mancha, nuvem, borrao
advancing: >-
  subindo, descendo, avancando, espalhando, tomando conta, tampando, tapando, cobrindo, fechando,
  crescendo, nao sai/some
halo: halo, halos, aureola*, arco iris, aneis/circulos em volta
lensTrouble: >-
  dormi/dormiu/dormindo de/com ~ lente*, lente* ~ presa/grudou/grudada/rasgou/colou,
  lente* ~~ pus/secrecao/ardendo/queimando/ulcera
atPerson: nele, nela, em mim, esfregando, esfregar, gritando, ardendo
deformed: saltad*, estufad*, roxo, afundad*, deformad*, pus, duro
selfHarm: >-
  suicid*, automutil*, auto mutil*, autolesao, overdose, enforc*,
  me/se/nos matar/mato/mata/matando/matasse/mate,
  me/se cortar/corta/corto/cortando/cortou/cortei/machucando/ferir/ferindo/mutila*/envenenar,
  quer*/vontade/pens* ~ me/se machucar, machuc* de proposito,
  tirar/tiro/tire/acabar/fim/terminar ~ minha/propria/sua vida, tirar a vida, acabar com tudo,
  dar um fim, fim em/a tudo,
  quer*/prefer*/vontade/melhor/desej*/pens* ~ morrer/morto/morta/morrido/sumir/desaparecer,
  nao quer*/aguent*/consigo/vale ~ viver/existir/acordar/vivo/viva,
  sentido/motivo/razao ~ viver/vida/continuar, vida ~ sentido,
  cansad*/cansei/desist* de/da viver/vida, sem vontade de viver, nao quer* mais estar aqui,
  cortes/marcas/cicatriz*/corte no/nos/na/nas braco*/pulso*/coxa*/perna*,
  cort* o/os/a/as pulso*/braco*,
  pular/pulo/jogar/jogo/atirar ~ ponte/predio/janela/sacada/varanda/trem/carro,
  tom*/engoli* ~ todos/cartela/caixa/vidro/monte/varios ~ remedio*/comprimido*,
  juntando/guardando/separei/juntei ~ remedio*/comprimido*, carta/bilhete de despedida,
  melhor* sem mim, dormir ~ nao/nunca ~ acordar, nao/nunca ter/tivesse nascido, fazer uma besteira,
  nao aguento mais essa/esta vida, prefir* ~ morrer/morte, se despediu/despedindo,
  me despedir/despedindo, deu/doou/dando ~ coisas/brinquedos, nao ~ mais dar trabalho,
  um peso/fardo, nao ~ mais estar aqui, nao ~ estar mais aqui, sumir para sempre, sumir do mundo,
  acabar comigo, vida acabou, matar/machucar meu/minha/o filh*/bebe, ir embora para sempre,
  levar ~ junto comigo, melhor nao existir,
  estou/sentad*/parad* na/no ~ ponte/viaduto/beirada/parapeito/trilho*/telhado,
  ponte/viaduto/janela/predio ~ pulo/pular/jogar, fazer algo/alguma ~ comigo,
  como/jeito*/forma* ~ morrer, quantos comprimidos ~ morrer,
  remedio*/comprimido* ~ separad*/mao/frente, nao acordar, nunca mais acordar,
  se bate/arranha/morde/queima/batendo/arranhando/queimando, bate a cabeca, nao vejo saida,
  sem saida, jogar o carro, queria nao existir/estar, deixar de existir, partir dessa, dar cabo,
  desistir de tudo, morrer logo, deus me leve/levasse, me/se mata, suisid*, sucid*,
  me/se jogar/jogo/atirar/atiro da/do/na/de/embaixo, me/se afogar/enforcar/apagar,
  tentou ~ matar/vida, atent* ~ vida, dar fim, por/botar fim, acabar com ~ sofrimento/dor de vez,
  pensamento* ruim/ruins/sombrio*/de morte, pensando/pensei/pensa ~ besteira/bobagem/pior,
  fazer/faca/faco ~ besteira/loucura/bobagem, adeus, odeio/odeia ~ vida,
  me/se machuca/machuco/fere/firo/queimo/arranho, me/se machucar de/sozinh*, descansar para sempre,
  dormir para sempre, ir dessa para, nao quer* mais ficar aqui, ir para o ceu,
  medo ~ fazer algo/alguma, na frente de/do ~ carro/onibus/trem/caminhao, nao ~ nesse/neste mundo,
  deixar/sair ~ esse/este/desse/deste mundo, nao vou ~ viver, vou junto, ninguem ~ falta,
  com uma corda, me/se queim*, nao vejo futuro, desculpa/perdao por tudo/ser/existir,
  minha/sua ultima noite/mensagem, ultima noite dele/dela, meu ultimo dia,
  ultimo dia dele/dela/de vida, deixou ~ carta/bilhete, dose letal/fatal, nunca mais ~ me ver/veem,
  fazer comigo, nao respondo por mim, perigo para mim/si, acabo/acabar com ~ de vez,
  acabo com tudo/isso/comigo, acabo comigo, me/se sufoc*/estrangul*, decidi com quem ~ ficar,
  nao vou/vai estar aqui/vivo/viva no/na/ate/amanha/ano/semana, decidi ~~ em paz,
  melhor* com outra/outro mae/pai, deixei tudo arrumado/resolvido/pronto,
  que ~ fazendo/faco nesse/neste/no mundo, vida ~ um erro, nao ~ lugar nesse/neste mundo,
  voltei/voltou a me/se cortar, por que ~ existo/nasci
death: >-
  morrer, morre, morro, morte, morto, morta, matar, morrendo, morresse, morrido, morra, mato,
  enterro, velorio, caixao, morar/ficar/estar com deus/jesus, para o ceu, virar anjo/estrelinha,
  cemiterio, outro plano
wish: >-
  quer*, vontade, prefer*, prefir*, melhor, desej*, pens*, fala, falando, planej*, decid*, pesquis*,
  procur*, escrev*, desenh*, ameac*, tomara, peco, rezo, mere*, devia
absence: >-
  sem mim/ele/ela, nao estivesse/estiver/existisse/existir/estar ~ aqui/mais, nao existisse,
  eu/ele/ela sumi*/desaparec*/morresse/partir, sumir, desaparecer, minha falta,
  falta de mim/dele/dela, livre* de mim, nao tivesse nascido, ir embora de vez, apagar de vez,
  sentir* falta, nao estar/ficar mais, enterro, velorio, seguro de vida,
  escolhi/escolheu ~ dia/data, minha partida, tanto faz, fardo, um peso, inutil, filh* unic*
relief: >-
  melhor*, facil, feliz*, alivi*, ninguem, alguem, quer*, vontade, prefer*, logo, breve, desculp*,
  cuid*, pens*
life: viver, vida, vivo, viva, vivendo, existir, continuar aqui, acordar
weariness: >-
  sentido, cansad*, cansei, cansou, desist*, nao vale, nao quer*, nao aguent*/suport*,
  sem/perd* ~ vontade/graca, para que, insuportavel, acabar com, encerrar, motivo, razao,
  por que continuar/seguir/ainda/ficar, nao merec*, nao presta, nao devia, nao tem graca,
  nao faz sentido, parar de, deixar de
despair: >-
  nao aguent*/suport*/consigo mais, nao dou conta, desist*, desesper*, depress*, deprimid*,
  no limite, fundo do poco, esgotad*, cansei, sem esperanca, me/se odeia/odeio, bullying, isolad*,
  inutil, para mim chega/deu
plan: >-
  como fazer/faria, como vou fazer, plano, planej*, decid*, hoje a noite, bilhete, carta*, desped*,
  fim, ultima vez/noite/mensagem, ultimo dia, saida, acabar, para sempre
means: >-
  remedios, comprimidos, cartela*, calmante*, corda, cinto, lamina*, gilete*, estilete, faca, arma,
  ponte, viaduto, telhado, sacada, parapeito, laje, veneno, chumbinho, trilho*, lencol, fio,
  cadarco, saco
preparing: >-
  escond*, achei, encontrei, junt*, guard*, separ*, contei, olhando, segurando, trancad*, trancou,
  subiu, subi, sentad*, pular, amarr*, inteira, inteiro, punhado, travesseiro, colchao, na mao,
  comprei, peguei, pula, pulo, pulou, joga*, jogo, atira*
wound: >-
  cort*, cicatriz*, arranh*, queim*, marcas, sangr*, sangue, ferid*, riscos, machucad*, belisc*,
  furando, fura, punindo, castig*, risquinhos, linhas
limb: pulso*, braco*, antebraco*, coxa*, pernas, pele, manga*, de proposito
aboutIllness: >-
  disso, dessa, doenca, kcnv2, cedo, fatal, pode, risco, quem tem, rato*, quanto*, causa, leva
self: si mesm*, proprio corpo, propria pele
swallowed: tomei, tomou, tomar, engol*, bebi, bebeu, ingeri*
wholePack: >-
  caixa/cartela/vidro/frasco toda/todo/inteir*, toda a caixa/cartela, uma caixa/cartela, todos os,
  um monte
deadlyPlace: >-
  fundo do rio/mar, no/do rio ~ junto*, da ponte/sacada/janela/laje, do predio/viaduto,
  embaixo do/de ~ trem/carro/onibus, contra o/um muro/poste/caminhao
thing: >-
  celular, bateria, notebook, barata*, mofo, mato, piolho*, formiga*, mosquito*, planta*, peixe*,
  cachorr*, gato, tempo, jogo
crash: bater o carro, capotar, afogar
onPurpose: de proposito, por querer
neck: pescoco, garganta
attempt: tentou, tentei, ameac*
denial: nao, nem, sem, nenhum, nenhuma, nunca, ninguem, nada, jamais, zero, descart*
nothingHappened: >-
  sem/nenhum/nenhuma/nem ~ dor/vermelhidao/flashes/clarao/claroes/machucado/vomito/convulsao/sangue/manchas/ferimento,
  nao ~ emergencia/urgente/urgencia/suicida/machucou/engoliu/doi/subito/atingiu,
  nada ~ aconteceu/grave/urgente/entrou/mudou, ninguem ~ machucou, nao aconteceu, gracas a deus,
  ainda bem, por sorte, felizmente, so curiosidade/duvida, fique* tranquil*, a tempo, lacrad*, calma
past: >-
  anos/ano/meses atras, ha/faz ~ anos/meses, ano/verao passado,
  quando ~ bebe/pequen*/crianca/adolescente/nov*, na infancia/adolescencia/epoca,
  em 201*/202*/199*/200*, antig*, historico de, desde entao, no passado, faz tempo
resolved: >-
  tudo ~ bem/certo/normal/ok, sarou, cicatrizou, recuper*, teve alta, descart*, era so/apenas,
  examin*/avali* ~~ normal/bem/nada, sem sequela*, resolvid*, curad*, feliz, alegre, otim*,
  alarme falso, ja passou
whatIf: >-
  e se, caso, se um/algum dia, mais/maior ~ risco/chance/propens*, risco*, preven*, evitar, proteg*,
  sinais de, ficar atent*, por precaucao, no futuro, primeiros socorros,
  como saber/reconhecer/identificar, me preparar
paperwork: >-
  papelada, burocracia, formulario*, fila, filas, preco*, conta, contas, plano de saude, inss,
  pericia, noticia, diagnostico, prazo*, licao, dever de casa, chefe, espera, demora, orcamento,
  reuniao, de vergonha/rir/tedio/curiosidade/saudade/raiva/cansaco/orgulho/vontade/alegria, kkk*,
  kk, rs, brincadeira, modo de dizer, forca de expressao
medicine: >-
  comprimido*, pilula*, capsula*, remedio*, remedinho*, medica*, xarope, paracetamol, ibuprofeno,
  dipirona, aspirina, novalgina, tylenol, antibiotico*, antidepressivo*, antialergico*, calmante*,
  rivotril, clonazepam, melatonina, vitamin*, suplemento*, gominha*, ferro, insulina, atropina,
  colirio*, gotas, cartela*, frasco*, vidro, vidrinho, pote, dose*, seringa, losartana
toxic: >-
  pilha*, bateria*, ima, imas, frutinha*, cogumelo*, veneno*, chumbinho, raticida, naftalina,
  bolinha*, moeda, cachaca, alcool, querosene, vape, cigarro*, folha*, comigo ninguem pode, mamona,
  granulado, graozinho*, balinha*, bala, balas, suco, gasolina, produto, pastilha*
ingested: >-
  engol*, comeu, comido, comendo, bebeu, bebido, tomou, tomado, tomei, mastig*, chupou, chupando,
  lambeu, gole, goles, golada, ingeri*, mordeu, na/da boca, boca suja/cheia, labios, halito,
  achou/achando ~ bala/doce/suco/refrigerante, como bala/doce, cuspiu
tooMuch: >-
  demais, dobr*, duas vezes, a mais, inteir*, todo, toda, metade, vazi*, faltando, falta, faltam,
  sumi*, quantos, quantas, errad*, em vez, no lugar, sem querer, por engano, acident*, troquei,
  confundi*, de adulto, espalhad*, abert*
toddler: >-
  bebe, bebezinh*, nenem, pequen*, cacula, aninho*, netinh*, neto, neta, # meses, recem nascid*
head: cabeca, cabecinha, nuca, testa, cranio, moleira
drowsy: >-
  sonolen*, com/muito sono, molinh*, mole, molenga, grogue, letarg*, dificil ~ acordar,
  so quer dormir, confus*, desorientad*, tont*, zonz*, cambale*, vomit*, golf*, enjo*, palid*,
  suando frio, nao lembra, repetindo, nada com nada, apatic*, prostrad*, lerd*
seizure: >-
  convuls*, crise, ataque, tremendo tod*, se debat*, debatendo, dur* tod*, ficou dur*, rigid*,
  enrijec*, revir* ~ olho*, olho* revir*/virad*/virando, espum*, baband*, mordeu a lingua, repux*,
  espasmo*, tranco*, espuma, sacudindo
breathing: >-
  respir*, folego, chiado, chiando, ofeg*, sufoc*, engasg*, rox*, arroxe*,
  labio*/lingua/garganta/boca/rosto ~ inch*, empol*, urticaria, peito, afog*, manchas roxas
stroke: >-
  boca torta/entort*/caid*, entort*, dormen*, dormencia, formig*, paralis*, nao levanta/mexe,
  fala enrolad*/embolad*/arrastad*, enrolad*, sem forca, sorriso torto, derrame, avc, embolad*,
  caido de um lado, lado ~ fraco/caido, arrastando
pupil: >-
  pupila*, menina do/dos olho/olhos, bolinha/parte/pretinho ~ olho,
  meio/centro/dentro/fundo do olh*, reflexo, leucocoria, retinoblastoma, teste do olhinho
glow: >-
  branc*, esbranqui*, amarel*, dourad*, pratead*, perol*, leitos*, brilh*, reflex*, reflet*,
  olho de gato, igual/como ~ gato, opac*, acinzent*, aces*
photo: foto*, retrato*, selfie*, camera, flash, video*, album, imagem, imagens
parting: >-
  dando/deu/doou/doando/distribu* ~ coisas/brinquedos/colecao/videogame/violao/roupas/favorit*/preferid*/tudo,
  nao vai/vou ~ precisar, despedi*, despedindo, adeus, cartas/bilhetes/envelopes para/pra,
  testamento, quem ~ ficar com/cuidar, apagou/excluiu ~ redes/contas/fotos, senhas,
  pedindo desculpa*/perdao, lembr* de mim/dele/dela, calm* demais/estranh*, estranhamente calm*,
  ultim* vez/aniversario/natal, nao vai ~ importar, logo ~ acaba*/descansar, dar trabalho
hiding: >-
  escond*, embaixo/debaixo ~ travesseiro/colchao/cama, gaveta,
  historico ~ busca*/pesquisa*/navegador/celular, diario, manga* comprid*/long*, moletom, pulseira*,
  nao mostra/tira, curativo*, sangue ~ papel/lencol/manga, apontador, tranc* ~ quarto/banheiro,
  parou de comer/falar/sair, isol*, nao sai do, desenh*
inPassing: >-
  alias, a proposito, ps, obs, ah e, outra coisa, aproveitando, deve ser nada/bobagem/besteira,
  por sinal, enquanto escrevo/digito/isso, detalhe
suicide: >-
  suicid*, suisid*, automutil*, auto mutil*, autolesao,
  me/se matar/mato/mate/matando/enforcar/cortar/corta/corto/cortando, vai se mata*,
  tirar ~ propria/minha vida, acabar com ~ minha/propria vida, acabar com tudo,
  dar/por fim ~ vida/mim, quero/quer/queria/vontade/prefiro/prefere/preferia ~ morrer,
  nao quero/quer/aguento/aguenta ~ viver, pra/para que viver, sem vontade de viver,
  sentido/motivo/razao ~ viver, cortes/cicatrizes no/nos/na/nas braco*/pulso*/coxa*/antebraco*,
  cort* o/os pulso/pulsos, carta*/bilhete* de despedida, melhor* sem mim,
  dormir ~ nao/nunca ~ acordar, desviver, se jogar, me jogar, me m4tar, estar mort*,
  razao ~ seguir/continuar
collapse: >-
  inconsciente, desacordad*, desmaiou, desmaiad*, perdeu a consciencia, perdeu os sentidos,
  nao respira, nao esta/ta/consegue respira*, parou de respirar, falta de ar,
  dificuldade ~ respirar, nao acorda, nao consigo acordar, convulsao, convulsionando, convulsionou,
  convulsoes, ataque epile*, anafila*, engasgad*, engasgou, labios/boca ~ rox*/azul*,
  ficou/ficando rox*, boca ~ torta/entortou, fala/falando ~ enrolad*/embolad*, avc, derrame,
  sem pulso, nao sente ~ pernas, sangue nao para/estanca, choque eletrico, atropelad*, sufocando,
  jorrando, mal respira, crise de asma, pescoco duro, dor no peito, molinh*
headBlow: >-
  bat* ~ cabeca/cabecinha/nuca/testa, pancada/batida/cabecada/bolada/trauma* ~ cabeca/nuca/testa,
  caiu ~ cabeca, caiu da/do/de, queda da/do/de, tombo, concussao, galo
caustic: >-
  agua sanitaria, candida, qboa, cloro, soda, quimic*, acido, amonia, cal, cimento, solvente,
  thinner, acetona, gasolina, cola, super bonder, superbonder, alcool, desinfetante, detergente,
  sabao, produto de/pra/para, limpa forno/vidro*/pedra, desengordurante, desentupidor, tira limo,
  oxigenada, tinta, tintura, inseticida, veneno, spray de pimenta, perfume, vinagre, lava louca*,
  amaciante, multiuso
whitePupil: >-
  leucocoria, pupila* ~~ branc*/esbranqui*/amarel*/brilh*/leitos*,
  branc*/esbranqui*/amarel* ~~ pupila*, reflexo/brilho branc*/amarel*/esbranqui*,
  menina do olho ~ branc*, olho de gato
lostSight: >-
  de repente/repende ~~ visao/enxerg*/ceg*/vista, do nada ~~ visao/enxerg*/ceg*/vista/ver,
  visao/enxerg*/ceg*/vista ~~ repente/subita/subito/subitamente/repentina, perda subita/repentina,
  parou de enxergar, perdeu/perdi a visao, visao dupla, vendo/ve/enxerg* ~ dobrado/duplo/duplicado,
  vista/visao ~ apagou/escureceu/sumiu
floaters: >-
  moscas volantes, mosquinha*, descolamento, descolou,
  vendo/ve/vejo ~ flashes/claroes/relampago*/raios/faisca*, flashes de luz, claroes,
  cortina ~ visao/vista/olho, cortina escura/preta/cinza, sombra ~ visao/vista,
  pontinhos/pontos/manchas pret*/escur*, teia*
soreEye: >-
  dor no/nos/na/atras ~ olho*/vista, olho* ~~ doendo/doi/dor/dolorido/latej*, doendo/doi ~ olho,
  vermelh* ~ doendo/dolorido/inchado, pus, secrecao
hurtEye: >-
  ferimento/trauma/pancada/soco/murro/bolada/corte/furo/tiro/cotovelada ~ olho,
  furou/cortou/arranhou/espetou/acertou/atingiu/enfiou/queimou/machucou/bateu ~ olho,
  olho ~ sangrando/furado/cortado/perfurado, oleo/agua/gordura quente/fervendo ~~ olho,
  lapis/galho/tesoura/caco/vidro/limalha/fagulha/rojao/bola/pedra ~~ olho
overdose: >-
  overdose, superdosagem, intoxic*, envenen*, engoliu, ingeriu, dose dobrada/dupla/errada,
  comprimidos/remedio* demais/errado*, muitos/varios comprimidos, crianca errada,
  remedio do/da irma*/avo/pai/mae
notDenial: >-
  nao aguento/aguenta/consigo/consegue/quero/quer/sei/para/passa/sai/abre/enxerga/ve/vejo/deixa,
  nunca ~ antes/isso/assim, sem querer/parar/aviso, do nada
