# ruff: noqa: E501
"""Made-up files in the shapes that leagues keep, each with its right reading.

A reading is `day or name: Ana 1 $60, Bo 2 7p`, with nights parted by `|`. `?` is a doubt. A dict is a workbook.
"""

import io

from openpyxl import Workbook

from tourney.formats.finding import Source

TWO = "2026-02-06: Ana 1, Bo 2, Cy 3 | 2026-02-20: Cy 1, Ana 2"
PAID = "2026-02-06: Ana 1 $60, Bo 2 $30, Cy 3"
SCORED = "2026-02-06: Ana 10p, Bo 7p, Cy 5p | 2026-02-20: Cy 10p, Ana 7p"
TOTALS = "totals: Ana 17p, Cy 15p, Bo 7p"
GRID = "Name,2026-02-06,2026-02-20\nAna,10,7\nBo,7,\nCy,5,10"
MONEY = "Name,2026-02-06,2026-02-20\nAna,60,20\nBo,30,\nCy,0,40"
WON = "2026-02-06: Ana 10p $60, Bo 7p $30, Cy 5p | 2026-02-20: Cy 10p $40, Ana 7p $20"
HISTORY = "".join(
    f"{time} pm 02/20/2026: {said}<br>\n"
    for time, said in [
        *(("7:00:00", f"{name} bought-in") for name in ("Al", "Al B", "Cy", "Di")),
        ("7:30:00", "Tournament started"),
        ("8:00:00", "Di was busted out by Al B"),
        ("8:30:00", "Cy was busted out by Al"),
        ("9:00:00", "Al was busted out by Al B"),
        ("9:00:00", "Total pot: $1,200.00"),
        ("9:00:00", "Al B ranked 1st, received $1,200.00"),
    ]
)
SUMMARY = "2026-02-20: Al B 1 $1200, Al 2, Cy 3, Di 4"

RESULTS = [
    ('Date,Name,Total points\n2026-02-06,Ana,10\n2026-02-06,Bo,7\n2026-02-06,Cy,5\n2026-02-20,Cy,10\n2026-02-20,Ana,7', SCORED),
    ('2026 season\n6/2 - 1. Ana 2. Bo 3. Cy\nNext game 27/2\n20/2 - 1. Cy 2. Ana', TWO),
    ('6 Feb 2026\n1st/2nd (chop): Ana & Bo $45 each\n3rd: Cy (2 rebuys) $10', "2026-02-06: Ana 1 $45, Bo 1 $45, Cy 3 $10"),
    ('Date,Pos,Name,Prize\n2026-02-06,1,Ana,$60 + seat\n2026-02-06,2,Bo,$30\n2026-02-06,3,Cy,Wine', "?"),
    ("Date,Name,Place,Won\n2026-02-06,Ana,#REF!,$60\n2026-02-06,Bo,2,$30\n2026-02-06,Cy,3,", "?"),
    ('Timestamp,Game date,1st place,2nd place,3rd place,1st $,2nd $\n2026-02-07 10:00,2026-02-06,Ana,Bo,Cy,60,30', PAID),
    (',2026-02-06,\nName,Place,$\nAna,1,60\nBo,2,30\nCy,3,', PAID),
    ('Date,Name,Place,Paid,Amount\n2026-02-06,Ana,1,$30,60\n2026-02-06,Bo,2,$30,30\n2026-02-06,Cy,3,$30,0', PAID),
    ('Year,Month,Day,Name,Place,Won\n2026,2,6,Ana,1,$60\n2026,2,6,Bo,2,$30\n2026,2,6,Cy,3,$ -\n2026,2,6,,,$ -', PAID),
    (',6 Feb 2026,20 Feb 2026\nPlace,Name,Name\n1,Ana,Cy\n2,Bo,Ana\n3,Cy,', TWO),
    ('{"games":[{"id":7,"date":"2026-02-06"},{"id":8,"date":"2026-02-20"}],"results":[{"game_id":7,"name":"Ana","place":1},{"game_id":7,"name":"Bo","place":2},{"game_id":7,"name":"Cy","place":3},{"game_id":8,"name":"Cy","place":1},{"game_id":8,"name":"Ana","place":2}]}', TWO),
    ('[{"date":"2026-02-06","finishOrder":["Ana","Bo","Cy"],"payouts":[60,30]}]', PAID),
    ('06/02/2026, 23:38 - Sam: Results\n1st Ana\n2nd Bo\n3rd Cy\n06/02/2026, 23:50 - Bo: gg\n21/02/2026, 00:20 - Sam: 1st Cy\n2nd Ana', TWO),
    ('6 Feb 2026\n3rd Dec\n2nd May\n1st Ana', "2026-02-06: Ana 1, May 2, Dec 3"),
    ('Order knocked out (first out to winner)\n2/6/2026: Cy, Bo, Ana\n2/20/2026: Ana, Cy', TWO),
    ('6 Feb 2026\n1. Cy\n2. Bo $30\n3. Ana $60', "?"),
    ('6 Feb 2026\nWinner: Ana $60\nBo - 2nd - $30\n3️⃣ Cy', PAID),
    ('<h2>6 Feb 2026</h2><ol><li>Ana – $60</li><li>Bo – $30</li><li>Cy</li></ol>', PAID),
    ('<p>Friday, February 6, 2026</p><h2>Rankings</h2><table><tr><td>Rank<td>Name<td>Points<td>Hitman<tr><td>1<td>Ana<td>9<td><tr><td>2<td>Bo<td>5<td>Ana</table>', "2026-02-06: Ana 1 9p, Bo 2 5p"),
    ("Date,Player,Place\n2026-02-06,Ana,1\n2026-02-06,Bo,2\n2026-02-06,Cy,3\n2026-02-20,Cy,1\n2026-02-20,Ana,2", TWO),
    ("Datum;Spieler;Platz\n06.02.26;Ana;1.\n;Bo;2.\n;Cy;3.\n20.02.26;Cy;1.\n;Ana;2.", TWO),
    ("Data;Jogador;Posição;Prêmio\n06/02/2026;Ana;1º;R$ 60,00\n06/02/2026;Bo;2º;R$ 30,00\n06/02/2026;Cy;3º;", "?"),
    ("Fecha,Jugador,Puesto\n6/2/2026,Ana,1\n6/2/2026,Bo,2\n6/2/2026,Cy,3\n20/2/2026,Cy,1\n20/2/2026,Ana,2", TWO),
    ("Päivä;Osallistuja;Tulos\n6.2.2026;Ana;1\n6.2.2026;Bo;2\n6.2.2026;Cy;3\n20.2.2026;Cy;1\n20.2.2026;Ana;2", TWO),
    ("2026-02-06,Ana,1\n2026-02-06,Bo,2\n2026-02-06,Cy,3\n2026-02-20,Cy,1\n2026-02-20,Ana,2", TWO),
    ("日付,名前,順位\n2026年2月6日,Ana,1位\n2026年2月6日,Bo,2位\n2026年2月6日,Cy,3位\n2026年2月20日,Cy,1位\n2026年2月20日,Ana,2位", TWO),
    ("Date,Name,Position,Rank,Winnings\nFeb 6 2026,Cy,1,3,\nFeb 6 2026,Bo,2,2,$30\nFeb 6 2026,Ana,3,1,$60", PAID),
    ("Game,Player,Finish,Points\n1,Ana,1,10\n1,Bo,2,7\n2,Bo,1,10\n2,Ana,2,7", "Night 1: Ana 1 10p, Bo 2 7p | Night 2: Bo 1 10p, Ana 2 7p"),
    ("Date,Player,Place\n2026-02-06,Ana,1\n2026-02-06,Bo,2\n2026-02-06,Bo,1\n2026-02-06,Ana,2", "2026-02-06: Ana 1, Bo 2 | 2026-02-06: Bo 1, Ana 2"),
    ("Player,2/6/2026,2/20/2026,Total\nAna,10,7,17\nCy,5,10,15\nBo,7,,7\nTotal,22,17,39", SCORED),
    ("League 2026\nRank,Name,Points,6-Feb,20-Feb\n1,Ana,17,10,7\n2,Cy,15,5,10\n3,Bo,7,7,0", SCORED),
    (",6 February 2026,20 February 2026\nAna,1st,2nd\nBo,2nd,DNP\nCy,3rd,1st", TWO),
    ("Name,Week 1,Week 2,Week 3,Total\nAna,3,1,,4\nBo,2,,,2\nCy,1,2,,3", "Week 1: Ana 3p, Bo 2p, Cy 1p | Week 2: Cy 2p, Ana 1p"),
    ("Name,Week 1,Week 2,Points\nAna,1,2,170\nBo,2,-,70\nCy,3,1,150", "Week 1: Ana 1, Bo 2, Cy 3 | Week 2: Cy 1, Ana 2"),
    ("Joueur;Manche 1;Manche 2\n;06/02/2026;20/02/2026\nAna;1;2\nBo;2;\nCy;3;1", TWO),
    (",2026-02-06,,2026-02-20,,Total\nPlayer,Place,Points,Place,Points,Points\nAna,1,10,2,7,17\nBo,2,7,,0,7\nCy,3,5,1,10,15", "2026-02-06: Ana 1 10p, Bo 2 7p, Cy 3 5p | 2026-02-20: Cy 1 10p, Ana 2 7p"),
    ("Player,G1 Place,G1 Pts,G2 Place,G2 Pts\nAna,1,10,2,7\nBo,2,7,1,10", "G1: Ana 1 10p, Bo 2 7p | G2: Bo 1 10p, Ana 2 7p"),
    ("Player,1,2,3,Total\nAna,10,7,10,27\nBo,7,10,,17", "Night 1: Ana 10p, Bo 7p | Night 2: Bo 10p, Ana 7p | Night 3: Ana 10p"),
    ("Date,Ana,Bo,Cy\n2026-02-06,1,2,3\n2026-02-20,2,,1", TWO),
    ("Date,Host,1st,2nd,3rd\n2026-02-06,Bo,Ana,Bo,Cy\n2026-02-20,Bo,Cy,Ana,", TWO),
    ("Place,2026-02-06,2026-02-20\n1,Ana,Cy\n2,Bo,Ana\n3,Cy,", TWO),
    ("Game 1 - 6 Feb 2026\nPlace,Name\n1,Ana\n2,Bo\n3,Cy\n\nGame 2 - 20 Feb 2026\nPlace,Name\n1,Cy\n2,Ana", TWO),
    ("2026-02-06,,,2026-02-20\nPos,Player,,Pos,Player\n1,Ana,,1,Cy\n2,Bo,,2,Ana\n3,Cy", TWO),
    ("Date:,2026-02-06\nBuy-in:,30\n\nPlace,Player,Prize\n1,Ana,60\n2,Bo,30\n3,Cy,\n,Total,90", PAID),
    ({"6.2.2026": "Platz,Name\n1,Ana\n2,Bo\n3,Cy", "20.2.2026": "Platz,Name\n1,Cy\n2,Ana", "Tabelle": "Rang,Name,Punkte,Spiele\n1,Ana,17,2\n2,Cy,15,2\n3,Bo,7,1"}, TWO),
    ({"Points": "Name,2026-02-06,2026-02-20\nAna,2,1\nBo,1,2", "Places": "Name,2026-02-06,2026-02-20\nAna,1,2\nBo,2,1"}, "2026-02-06: Ana 1 2p, Bo 2 1p | 2026-02-20: Bo 1 2p, Ana 2 1p"),
    ("Rank,Player,Points,Played\n1,Ana,17,2\n2,Cy,15,2\n3,Bo,7,1", TOTALS),
    ("Ana,17\nCy,15\nBo,7", TOTALS),
    ("Spring, after 2 nights\n1. Ana: 17\n2. Cy: 15 ▲1\n3. Bo: 7 ▼1\n\nLinear points. Ties go to the best finishes.", TOTALS),
    ("Results 6 Feb 2026\n🥇 Ana - $60\n🥈 Bo - $30\n🥉 Cy\nThanks all!", PAID),
    ("2026-02-06\n1. Ana\n2. Bo\n3. Cy\n\n2026-02-20\n1. Cy\n2. Ana", TWO),
    ('{"games":[{"date":"2026-02-06","results":[{"player":"Ana","position":1},{"player":"Bo","position":2},{"player":"Cy","position":3}]},{"date":"2026-02-20","results":[{"player":"Cy","position":1},{"player":"Ana","position":2}]}]}', TWO),
    ("## 6 Feb 2026\n\n| # | Player | Prize |\n|--|--|--|\n| 1 | **Ana** | $60 |\n| 2 | Bo | $30 |\n| 3 | Cy | - |", PAID),
    (f"<html><table><tr><td>Buy-ins<td>4<td>$1,200<tr><td>Rebuys<td>0<td>$0</table><table><tr><td>{HISTORY}</table></html>", SUMMARY),
    ("Player,2026-02-06,2026-02-20\nAna,40,-20\nBo,-20,40\nCy,-20,-20", "?"),
    ("Name,Email\nAna,a@example.org\nBo,b@example.org", "?"),
    ("Level,Small blind,Big blind\n1,25,50\n2,50,100", "?"),
    ("Player Name,Games,Points,,Records\nAna,2,17,,Largest field,3\nCy,2,15\nBo,1,7\n\n,Game 1,,,Game 2\n,2026-02-06,,,2026-02-20\n,Place,Winnings,Points,Place,Winnings,Points\nAna,1,60,10,2,,7\nBo,2,30,7,,,0\nCy,3,,5,1,40,10", "2026-02-06: Ana 1 10p $60, Bo 2 7p $30, Cy 3 5p | 2026-02-20: Cy 1 10p $40, Ana 2 7p"),
    ("Name,Harbour Cup,,Lantern Cup,\n,Place,Won,Place,Won\nAna,1,$60,2,\nBo,2,$30,1,$40", "Harbour Cup: Ana 1 $60, Bo 2 $30 | Lantern Cup: Bo 1 $40, Ana 2"),
    ("Name,Harbour Cup,Lantern Cup,Total\nAna,10,7,17\nBo,7,,7\nCy,5,10,15", "Harbour Cup: Ana 10p, Bo 7p, Cy 5p | Lantern Cup: Cy 10p, Ana 7p"),
    ("Pos,Naam,jan,feb,mrt,Totaal\n1,Ana,10,7,,17\n2,Cy,5,10,,15\n3,Bo,7,,,7", "jan: Ana 10p, Bo 7p, Cy 5p | feb: Cy 10p, Ana 7p"),
    ("Spieler;1. Spieltag;2. Spieltag;Gesamt\nAna;10,5;7;17,5\nBo;7;10,5;17,5", "1. Spieltag: Ana 10.5p, Bo 7p | 2. Spieltag: Bo 10.5p, Ana 7p"),
    ("Игрок;06.02.2026;20.02.2026;Итого\nAna;10;7;17\nBo;7;;7\nCy;5;10;15", SCORED),
    ("tournament_id,played_at,player_id,playerName,finishPosition,payout\n7,2026-02-06T19:30:00Z,11,Ana,1,60.00\n7,2026-02-06T19:30:00Z,12,Bo,2,30.00\n7,2026-02-06T19:30:00Z,13,Cy,3,0.00", PAID),
    ("Season,Week,Date,First Name,Last Name,Place\n3,1,2/20/26,Ana,Li,1\n3,1,2/20/26,Bo,Li,2", "2026-02-20: Ana Li 1, Bo Li 2"),
    ("Player,Date,Rank\nAna,46059,1\nAna,46073,2\nBo,46059,2\nCy,46059,3\nCy,46073,1", TWO),
    ("Date,Player,Place\n1/2/2026,Ana,1\n1/2/2026,Bo,2\n1/9/2026,Bo,1\n1/9/2026,Ana,2\n2/6/2026,Ana,1\n2/6/2026,Bo,2", "2026-01-02: Ana 1, Bo 2 | 2026-01-09: Bo 1, Ana 2 | 2026-02-06: Ana 1, Bo 2"),
    ("Place,Player\n2026-02-06\n1,Ana\n2,Bo\n3,Cy\n2026-02-20\n1,Cy\n2,Ana", TWO),
    ("Date,Winner,Runner-up,Third,Players,Pot\nFriday 6 February 2026,Ana,Bo,Cy,9,180\nFriday 20 February 2026,Cy,Ana,,8,160", TWO),
    ("Winter league 2025/26\nPlayer,Dec 19,Jan 9\nAna,1,2\nBo,2,1", "2025-12-19: Ana 1, Bo 2 | 2026-01-09: Bo 1, Ana 2"),
    ("Player,Total,Avg,Wins,2026-02-06,2026-02-20\nAna,17,8.5,1,10,7\nCy,15,7.5,1,5,10\nBo,7,7,0,7,\nPlayers,,,,3,2\nHost,,,,Ana,Bo", SCORED),
    ("#,Name,Buy-ins,Rebuys,Hits,Points,Total Winnings,Average Placed\n1,Ana,2,0,2,17,$60.00,1.5\n2,Cy,2,1,1,15,$40.00,2\n3,Bo,1,0,0,7,$30.00,2", TOTALS),
    ("Player,Last played,Points\nAna,2026-02-20,17\nCy,2026-02-20,15\nBo,2026-02-06,7", TOTALS),
    ("Standings as of 20 Feb 2026\nRank,Name,Points\n1,Ana,17\n2,Cy,15\n3,Bo,7", TOTALS),
    ("Ranking\n1º Ana - 17 pts\n2º Cy - 15 pts\n3º Bo - 7 pts", TOTALS),
    ({"Game 1": "Friday poker\nDate,2026-02-06\n\nFinish,Player,Payout\n1,Ana,60\n2,Bo,30\n3,Cy,0", "Game 2": "Friday poker\nDate,\n\nFinish,Player,Payout\n1,,\n2,,", "Scoring": "Place,Points\n1,10\n2,7"}, PAID),
    ({"Standings": "Player,Wk 1,Wk 2,Total\nAna,10,7,17\nBo,7,10,17", "Week 1": "Place,Player,Points\n1,Ana,10\n2,Bo,7", "Week 2": "Place,Player,Points\n1,Bo,10\n2,Ana,7"}, "Week 1: Ana 1 10p, Bo 2 7p | Week 2: Bo 1 10p, Ana 2 7p"),
    ("Rank,Player,Points,,Place,Player,Prize\n1,Cy,15,,1,Ana,$60\n2,Ana,10,,2,Bo,$30", "league: Ana 1 $60, Bo 2 $30"),
    ("Results 2026-02-06\nName,Order out,Winnings\nCy,1,0\nBo,2,30\nAna,3,60", PAID),
    ("Date,Name,Position,Prize\n2026-02-06,Cy,1,0\n2026-02-06,Bo,2,30\n2026-02-06,Ana,3,60", "?"),
    ("Player,2026-02-06,2026-02-20\nAna,1 ($60),2\nBo,2 ($30),\nCy,3,1", "2026-02-06: Ana 1 $60, Bo 2 $30, Cy 3 | 2026-02-20: Cy 1, Ana 2"),
    ("Player,2026-02-06,2026-02-20\nAna,x,x\nBo,x,\nCy,x,x", "?"),
    ("[06/02/2026, 23:10] Sam: Results 2026-02-06\n1) Ana $60\n2) Bo $30\n3) Cy", PAID),
    ("Friday 2026-02-06\n3 entries, $90 prize pool\n\n1st Ana: $60\n2nd Bo: $30\n3rd Cy\n\nCy pays Ana $30", PAID),
    ("Results 2026-02-06\nPlace   Player   Prize\n1       Ana      $60\n2       Bo       $30\n3       Cy", PAID),
    ('[{"date":"2026-02-06","results":["Ana","Bo","Cy","Di"]}]', "2026-02-06: Ana 1, Bo 2, Cy 3, Di 4"),
    ('<league><game date="2026-02-06"><result player="Ana" place="1"/><result player="Bo" place="2"/><result player="Cy" place="3"/></game><game date="2026-02-20"><result player="Cy" place="1"/><result player="Ana" place="2"/></game></league>', TWO),
    ("<h2>6 Feb 2026</h2><table><tr><th>Rank<th>Player<tr><td>1<td>Ana<tr><td>2<td>Bo<tr><td>3<td>Cy</table><h2>20 Feb 2026</h2><table><tr><th>Rank<th>Player<tr><td>1<td>Cy<tr><td>2<td>Ana</table>", TWO),
    ("Week,Date,Ana,Bo,Cy\n1,2026-02-06,10,7,5\n2,2026-02-20,7,,10\nTotal,,17,7,15", SCORED),
    ("Tournament,Date,Entrants,Buy-in,Player,Finish,Prize ($),Bounties\nFeb Freezeout,6-Feb-26,3,$30,Ana,1st,60,2\nFeb Freezeout,6-Feb-26,3,$30,Bo,2nd,30,0\nFeb Freezeout,6-Feb-26,3,$30,Cy,3rd,-,0", PAID),
    ("Gracz;Miejsce;Data\nAna;1;2026-02-06\nBo;2;2026-02-06\nCy;3;2026-02-06\nCy;1;2026-02-20\nAna;2;2026-02-20", TWO),
    ("Ngày,Người chơi,Hạng\n06/02/2026,Ana,1\n06/02/2026,Bo,2\n06/02/2026,Cy,3\n20/02/2026,Cy,1\n20/02/2026,Ana,2", TWO),
    ("CLASSIFICA 2026\n\nPos.;Giocatore;Tappa 1 (06/02);Tappa 2 (20/02);Totale\n1;Ana;10;7;17\n2;Cy;5;10;15\n3;Bo;7;-;7", SCORED),
    ("Nick,Event #1,Event #2,Best,Total\nAna,10,7,10,17\nCy,5,10,10,15\nBo,7,,7,7", "Event #1: Ana 10p, Bo 7p, Cy 5p | Event #2: Cy 10p, Ana 7p"),
    (",,Points,\nRank,Player,2026-02-06,2026-02-20,Total\n1,Ana,10,7,17\n2,Cy,5,10,15\n3,Bo,7,,7", SCORED),
    ("Player,2026-02-06,2026-02-20,2026-03-06\nAna,1,2,\nBo,2,0,\nCy,3,1,\n\nEntries,3,2,0", TWO),
    ("Player,2026-02-06,2026-02-20\nAna,T1,2\nBo,T1,\nCy,3,1", "2026-02-06: Ana 1, Bo 1, Cy 3 | 2026-02-20: Cy 1, Ana 2"),
    ("Places\nName,2026-02-06,2026-02-20\nAna,1,2\nBo,2,\nCy,3,1\n\nPoints\nName,2026-02-06,2026-02-20\nAna,10,7\nBo,7,\nCy,5,10", "2026-02-06: Ana 1 10p, Bo 2 7p, Cy 3 5p | 2026-02-20: Cy 1 10p, Ana 2 7p"),
    ("Date,1st Place,Prize,2nd Place,Prize,3rd Place,Prize\n2026-02-06,Ana,60,Bo,30,Cy,0", PAID),
    ({"Feb 6": "Season 2026\nRank,Name\n1,Ana\n2,Bo\n3,Cy", "Feb 20": "Season 2026\nRank,Name\n1,Cy\n2,Ana", "Members": "Name,Phone\nAna,555\nBo,556"}, TWO),
    ("Name,Buy In,Rebuy,Add-on,Total In,Place,Winnings,Net,Date\nAna,30,0,0,30,1,60,30,2026-02-06\nBo,30,0,0,30,2,30,0,2026-02-06\nCy,30,0,0,30,3,0,-30,2026-02-06", PAID),
    ("Ergebnis vom 6.2.2026\n1. Platz: Ana (60 €)\n2. Platz: Bo (30 €)\n3. Platz: Cy", PAID),
    ("Spelare\tPoäng\nAna\t17\nCy\t15\nBo\t7", TOTALS),
    ('{"tournaments":[{"name":"Harbour Cup","date":"2026-02-06","players":[{"name":"Ana","rank":1,"winnings":60},{"name":"Bo","rank":2,"winnings":30},{"name":"Cy","rank":3,"winnings":0}]}]}', PAID),
    ("Player,Games Played,Total Points,Total Winnings,1st,2nd,3rd\nAna,2,17,$60,1,1,0\nCy,2,15,$40,1,0,1\nBo,1,7,$30,0,1,0", TOTALS),
    ("Player,Points,1st,2nd,3rd\nAna,17,1,1,0\nCy,15,1,0,1\nBo,7,0,1,0", TOTALS),
    ("Year,Month,Player,Place\n2025,Jan,Ana,1\n2025,Jan,Bo,2\n2026,Jan,Bo,1\n2026,Jan,Ana,2", "Jan: Ana 1, Bo 2 | Jan: Bo 1, Ana 2"),
    ("Rank,Name,Rebuys,Hitman,Round Out,Time Out,Points,Total Winnings\n1,Ana,0,,,,10,$60.00\n2,Bo,1,Ana,9,9:40 pm,7,$30.00\n3,Cy,0,Bo,7,9:00 pm,5,$0.00", "league: Ana 1 10p $60, Bo 2 7p $30, Cy 3 5p"),
    ("Player,2026-02-06,2026-02-20\nAna,100,80\nBo,80,\nCy,60,100", "2026-02-06: Ana 100p, Bo 80p, Cy 60p | 2026-02-20: Cy 100p, Ana 80p"),
    ("Player,46059,46073\nAna,1,2\nBo,2,\nCy,3,1", TWO),
    (f"{GRID}\nTurned up,3,2", SCORED),
    (f"{GRID}\n\nIn the tin,60,40\nDealer,Bo,Cy", SCORED),
    (f"{GRID}\n\nScoring\n1st,10\n2nd,7\nAttendance bonus,1", SCORED),
    (f"{GRID}\n\nGuests\nKitty,2,\nTotal,24,17", SCORED.replace("5p", "5p, Kitty 2p")),
    (f"{GRID.replace('Name', 'Points')}\n\n{MONEY.replace('Name', 'Winnings')}", WON),
    (f"{GRID}\n\nMoney\n{MONEY}", WON),
    (f"{GRID}\n\n{MONEY}", "?"),
    ({"Points": GRID, "Dues": MONEY, "Rules": "1. Cards in the air at 7:15.\n2. No rebuys."}, SCORED),
    ("1. No rebuys\n2. Bring cash\n3. Be nice", "?"),
    ("Ana,3,1,4\nBo,2,1,4\nCy,1,2,3", "?"),
    ("Date,Players,1st,1st $,2nd,2nd $,3rd\n2026-02-06,9,Ana,60,Bo,30,Cy", PAID),
    ("2026-02-06\n1. Ana 🏆 $60\n2. Bo $30\n3. Cy (bubble)", PAID),
    ("Date,Winner,2nd,3rd\n2026-02-06,Ana and Bo (chop),,Cy\n2026-02-13,No game - snow", "2026-02-06: Ana 1, Bo 1, Cy 3"),
    ("2026-02-06\n1. Ana\n2. Bo/Cy (tie)", "2026-02-06: Ana 1, Bo 2, Cy 2"),
    ("2026-02-06 order of elimination\n1. Cy\n2. Bo\n3. Ana", "?"),
    ("2026-02-06\n1st Ana\n2nd Bo\nBubble: Cy\n4th Di", "?"),
    ("Date,Name,Seat,Points\n2026-02-06,Cy,1,5\n2026-02-06,Ana,2,10\n2026-02-06,Bo,3,7\n2026-02-20,Ana,1,7\n2026-02-20,Cy,2,10", SCORED),
    ("Name,Mar,Q1 Total,Apr\nAna,10,10,7\nBo,7,7,10", "Mar: Ana 10p, Bo 7p | Apr: Bo 10p, Ana 7p"),
    ("Name,Wk 1,Wk 2,Wk 3\nAna,10,17,27\nBo,7,17,22\nCy,5,10,17", "?"),
    ("Name,Points,Last Week,Change\nAna,17,10,7\nCy,15,5,10\nBo,7,7,0", TOTALS),
    ("Winnings\n,Game 1,Game 2,YTD\nAna,$60,$0,$60\nBo,$0,,$0\nCy,$0,$40,$40\nPot,$60,$40", "Game 1: Ana $60, Bo, Cy | Game 2: Cy $40, Ana"),
    (",Game 1,Game 2\nAna,$20,$40\nBo,$20,\nCy,$40,$20", "?"),
    ("Spieltag,1,2\nDatum,2026-02-06,2026-02-20\nAna,1,2\nBo,2,x\nCy,3,1", TWO),
    ("Date,Winner\n2026-01-23,Ana\n2/6/2026,Bo\n2026-02-20,Cy", "2026-01-23: Ana 1 | 2026-02-06: Bo 1 | 2026-02-20: Cy 1"),
    ('[{"name":"Ana","games":[{"date":"2026-02-06","rank":1},{"date":"2026-02-20","rank":2}]},{"name":"Bo","games":[{"date":"2026-02-06","rank":2}]},{"name":"Cy","games":[{"date":"2026-02-06","rank":3},{"date":"2026-02-20","rank":1}]}]', TWO),
    ("Player,Points\nAna,1.650\nBo,700", "totals: Ana 1650p, Bo 700p"),
    ("Ranking\n1. Ana: 1.650 pts\n2. Bo: 700 pts", "totals: Ana 1650p, Bo 700p"),
    ("Player,Points\nAna,34.641\nBo,20.000", "totals: Ana 34.641p, Bo 20p"),
    ("1. turnaj,6. 2. 2026\nPlace,Name\n1,Ana\n2,Bo\n3,Cy\n\n2. turnaj,20. 2. 2026\nPlace,Name\n1,Cy\n2,Ana", TWO),
]  # fmt: skip

PEOPLE = [
    "1. Ana\n2. Bo\n--- full ---\n3. Cy",
    "Player,46059,46073\n**Ana**,1,2\nBo,2,\nCy,3,1",
    "Kes,2026-02-06,2026-02-20\nAna,1,2\nBo,2,\nCy,3,1",
    "<html>" + "".join(f"7:00:00 pm 02/20/2026: {name} bought-in<br>" for name in ("Ana", "Bo", "Cy")),
    "Ana\nBo\n\nGuests\nCy",
    "Members\nAna\nBo\nWaiting list\nCy",
    "Seat,Player,Seat,Player\n1,Ana,1,Cy\n2,Bo",
    "1,Ana,,3,Cy\n2,Bo",
    "Name,Harbour Cup\nDate,2026-02-06\nBuy-in,20\n\nPlace,Player\n1,Ana\n2,Bo\n3,Cy",
    "Player,Points,,Records\nAna,9,,Most wins,Player:,Ana\nBo,5\nCy,2\nAverage,5.3",
    "Spring, after 2 nights\n1. Ana: 365\n2. Bo: 15 ▲1\n3. Cy: 7.5 new\n\nLinear points. Ties go to wins, then knockouts.",
    "Friday\n3 entries, $90 prize pool\n\n1st Ana: $60\n=2nd Bo: $15 + $5 in bounties\n=2nd Cy\n\nBo pays Ana $15",
    "<html><h1>Sign-ups</h1><table><tr><th>Jugador<th>Tel<tr><td>Ana<td>1<tr><td>Bo<td>2<tr><td>Cy<td>3</table></html>",
    "<club><member><name>Ana</name></member><member><name>Bo</name></member><member><name>Cy</name></member></club>",
    {"Rules": "Name,Value\nStack,5000", "Players": "Ana\nBo\nCy"},
    "Table 1\nAna\nBo\nTable 2\nCy",
    "Poker league 2026\n,Game 1,,Game 2\nPlayer Name,Place,Winnings,Place,Winnings\nAna,1,60,2\nBo,2,30\nCy,3,,1,40\nTotal,,90,,40\nPrize pool,,90",
    "Rank,Player,1,2,3\n1,Ana,1,2,3\n2,Bo,2,1\n3,Cy,3",
    ",Place,Winnings,Points\nAna,1,45,9\nBo,2,15,5\nCy,3,,2",
    "Date,Ana,Bo,Cy\n2026-02-06,1,2,3\n2026-02-20,2,,1",
    "Event,Date,Who,Status\nHarbour Cup,2026-02-06,Ana,member\nHarbour Cup,2026-02-06,Bo,guest\nHarbour Cup,2026-02-06,Cy,member",
    "Harbour Cup,Ana,1\nHarbour Cup,Bo,2\nHarbour Cup,Cy,3",
    "Name,Type,Team\nAna,Member,Players\nBo,Guest,Overall\nCy,Member,Season",
    '{"name":"Friday","levels":[{"name":"Level 1","sb":25}],"players":["Ana","Bo","Cy"]}',
    "| # | Spieler | Punkte |\n|--|--|--|\n| 1 | Ana | 9 |\n| 2 | Bo | 5 |\n| 3 | Cy | 1 |",
    "Table 1,Table 2\nAna,Cy\nBo",
    f"POINTS\n{GRID}\nTurned up,3,2\n\nWINNINGS\n{MONEY}",
    "Date,# Players,Pot,1st,2nd\n2026-02-06,9,$90,Ana,Bo\n2026-02-20,8,$80,Cy,Ana",
    {"Week 1": "Place,Name\n1,Ana\n2,Bo", "Week 2": "Place,Name\n1,Cy\n2,Ana"},
    "Quinta\n1 - Ana (pago)\n2 - Bo +1\n3 - Cy 🍺\n4 - Di - can't make it",
    "Name,Will you attend?\nAna,Yes\nDi,No\nBo,Yes\nCy,No reply\n(empty)",
    "In:\nAna\nBo\nCy\nOut:\nDi",
    "Hi all,\n\nAna\nBo\nCy\n\nThanks,\nSam",
    "1. Ana\n2. Bo\n3. ~~Di~~\n4. Cy\n5. open\n\nBring cash\nDoors at 7",
    "Playing tonight: Ana, Bo and Cy",
    "Spieltag,1,2\nDatum,2026-02-06,2026-02-20\nAna,1,2\nBo,2,x\nCy,3,1\nPot,60,40",
    "Seat,Table 1,Table 2\n1,Ana,Cy\n2,Bo,",
    "Name,Paid\nAna,20\nBo,20\nCy,20\n\nCollected,60\nPizza,15",
    'Name,Paid\nAna,Y\nBo,N\nCy*,Y\n\nCollected,40',
    'No,氏名,参加費\n1,Ana,20\n2,Bo,20\n3,Cy,20\n,合計,60',
    'Name,Phone\nAna,1\nBo,2\nFormer members\nCy,3\n* = paid dues',
    '*POKER*\n7.30 at mine, £20 in\nAdd your name\n\n*Confirmados:*\n1. Ana\n2. Bo\n3. Cy',
    'Doors 7pm\n£20 buy in\n\nIN\nAna\nBo\nCy\n\nDealer: Sam\n\nLet me know if I missed anyone.\nSam',
    'From: Sam <s@example.org>\nTo: Ana <a@example.org>; Bo <b@example.org>\nCc: Cy <c@example.org>\nSubject: Friday',
    '# Club\n\n## Members\n\n- **Ana** (host)\n- [Bo](https://example.org)\n- Cy\n\n## House rules\n\n- No Phones',
    '<nav><ul><li>Home</li></ul></nav><h1>Riverside</h1><ol><li>Ana</li><li>Bo</li><li>Cy</li></ol><footer><p>Contact</p></footer>',
    'Charity night\n\nTeam,Player 1,Player 2\nAces,Ana,Bo\nKings,Cy,',
    '1. Ana\t3. Cy\n2. Bo',
    'Ana / Bo / Cy',
    'Horodateur,Votre nom,Serez-vous présent ?\n,Ana,Oui\n,Di,Non\n,Bo,Oui\n,Cy,Oui',
]  # fmt: skip


def source_of(content):
    if isinstance(content, str):
        return Source(content.encode(), "league.csv")
    book, saved = Workbook(), io.BytesIO()
    for title, text in content.items():
        sheet = book.create_sheet(title)
        for line in text.split("\n"):
            sheet.append(line.split(","))
    book.save(saved)
    return Source(saved.getvalue(), "league.xlsx")


def reading_of(results):
    def finish(each):
        parts = [each.name, each.place, each.points and f"{float(each.points):g}p"]
        return " ".join(map(str, filter(None, [*parts, each.prize and f"${float(each.prize):g}"])))

    if results.account.doubts:
        return "?"
    if results.totals:
        return "totals: " + ", ".join(map(finish, results.totals))
    nights = (
        f"{night.day or night.name}: " + ", ".join(map(finish, night.best_first()))
        for night in results.nights
    )
    return " | ".join(nights)
