# To draw this again, run `gnuplot ratings.gp` in its folder.
set encoding utf8
set datafile separator comma
set datafile columnheaders
set tics nomirror
set border 3 linecolor rgb '#444444'
set rmargin 2.5
set xlabel offset 0, 0.4
set ylabel offset 1, 0
set title offset 0, -0.4
set style line 1 linecolor rgb '#d55e00' pointtype 7 pointsize 1.1 linewidth 2
set style line 2 linecolor rgb '#1f83c8' pointtype 5 pointsize 1.1 linewidth 2
set style line 3 linecolor rgb '#009e73' pointtype 9 pointsize 1.1 linewidth 2
set style line 4 linecolor rgb '#e69f00' pointtype 10 pointsize 1.1 linewidth 2
width = 1260
height = 540
if (GPVAL_VERSION >= 6) { set pointintervalbox 0 }
has_png = strstrt(GPVAL_TERMINALS, 'pngcairo') && height < 32000

do for [format in has_png ? 'svg png' : 'svg'] {
if (format eq 'svg') {
    set terminal svg size width,height noenhanced font 'sans,13' background 'white'
} else {
    set terminal pngcairo size width,height noenhanced font 'sans,10'
}
set output 'ratings.' . format
set multiplot layout 2,3 scale 1,1 title 'Elo ratings with 95% intervals (an arrow marks an unbounded end)' font (format eq 'svg' ? 'sans,17' : 'sans,13')

set title 'connect4'
set yrange [4.5:0.5]
unset ytics
set ytics nomirror scale 0 ('minimax' 1, 'alphabeta' 2, 'ordered' 3, 'rootsplit' 4)
set xlabel 'Elo (mean 0)'
left = -43
right = 43
set xrange [left:right]
set xtics 20
set grid xtics linetype 1 linecolor rgb '#e4e4e4'
set arrow 1 from 0, graph 0 to 0, graph 1 nohead linecolor rgb '#555555'
plot NaN notitle, \
    'standings.csv' every ::0::0 using 'elo':(1):'elo_low':'elo_high' with xerrorbars linestyle 1 notitle, \
    'standings.csv' every ::1::1 using 'elo':(2):'elo_low':'elo_high' with xerrorbars linestyle 2 notitle, \
    'standings.csv' every ::2::2 using 'elo':(3):'elo_low':'elo_high' with xerrorbars linestyle 3 notitle, \
    'standings.csv' every ::3::3 using 'elo':(4):'elo_low':'elo_high' with xerrorbars linestyle 4 notitle

set title 'othello'
set yrange [4.5:0.5]
unset ytics
set ytics nomirror scale 0 ('minimax' 1, 'alphabeta' 2, 'ordered' 3, 'rootsplit' 4)
set xlabel 'Elo (mean 0)'
left = -43
right = 43
set xrange [left:right]
set xtics 20
set grid xtics linetype 1 linecolor rgb '#e4e4e4'
set arrow 1 from 0, graph 0 to 0, graph 1 nohead linecolor rgb '#555555'
plot NaN notitle, \
    'standings.csv' every ::4::4 using 'elo':(1):'elo_low':'elo_high' with xerrorbars linestyle 1 notitle, \
    'standings.csv' every ::5::5 using 'elo':(2):'elo_low':'elo_high' with xerrorbars linestyle 2 notitle, \
    'standings.csv' every ::6::6 using 'elo':(3):'elo_low':'elo_high' with xerrorbars linestyle 3 notitle, \
    'standings.csv' every ::7::7 using 'elo':(4):'elo_low':'elo_high' with xerrorbars linestyle 4 notitle

set title 'chess'
set yrange [4.5:0.5]
unset ytics
set ytics nomirror scale 0 ('minimax' 1, 'alphabeta' 2, 'ordered' 3, 'rootsplit' 4)
set xlabel 'Elo (mean 0)'
left = -43
right = 43
set xrange [left:right]
set xtics 20
set grid xtics linetype 1 linecolor rgb '#e4e4e4'
set arrow 1 from 0, graph 0 to 0, graph 1 nohead linecolor rgb '#555555'
plot NaN notitle, \
    'standings.csv' every ::8::8 using 'elo':(1):'elo_low':'elo_high' with xerrorbars linestyle 1 notitle, \
    'standings.csv' every ::9::9 using 'elo':(2):'elo_low':'elo_high' with xerrorbars linestyle 2 notitle, \
    'standings.csv' every ::10::10 using 'elo':(3):'elo_low':'elo_high' with xerrorbars linestyle 3 notitle, \
    'standings.csv' every ::11::11 using 'elo':(4):'elo_low':'elo_high' with xerrorbars linestyle 4 notitle

set title 'kalah'
set yrange [4.5:0.5]
unset ytics
set ytics nomirror scale 0 ('minimax' 1, 'alphabeta' 2, 'ordered' 3, 'rootsplit' 4)
set xlabel 'Elo (mean 0)'
left = -43
right = 43
set xrange [left:right]
set xtics 20
set grid xtics linetype 1 linecolor rgb '#e4e4e4'
set arrow 1 from 0, graph 0 to 0, graph 1 nohead linecolor rgb '#555555'
plot NaN notitle, \
    'standings.csv' every ::12::12 using 'elo':(1):'elo_low':'elo_high' with xerrorbars linestyle 1 notitle, \
    'standings.csv' every ::13::13 using 'elo':(2):'elo_low':'elo_high' with xerrorbars linestyle 2 notitle, \
    'standings.csv' every ::14::14 using 'elo':(3):'elo_low':'elo_high' with xerrorbars linestyle 3 notitle, \
    'standings.csv' every ::15::15 using 'elo':(4):'elo_low':'elo_high' with xerrorbars linestyle 4 notitle

set title 'all games'
set yrange [4.5:0.5]
unset ytics
set ytics nomirror scale 0 ('minimax' 1, 'alphabeta' 2, 'ordered' 3, 'rootsplit' 4)
set xlabel 'Elo (mean 0)'
left = -12
right = 12
set xrange [left:right]
set xtics 10
set grid xtics linetype 1 linecolor rgb '#e4e4e4'
set arrow 1 from 0, graph 0 to 0, graph 1 nohead linecolor rgb '#555555'
plot NaN notitle, \
    'standings.csv' every ::16::16 using 'elo':(1):'elo_low':'elo_high' with xerrorbars linestyle 1 notitle, \
    'standings.csv' every ::17::17 using 'elo':(2):'elo_low':'elo_high' with xerrorbars linestyle 2 notitle, \
    'standings.csv' every ::18::18 using 'elo':(3):'elo_low':'elo_high' with xerrorbars linestyle 3 notitle, \
    'standings.csv' every ::19::19 using 'elo':(4):'elo_low':'elo_high' with xerrorbars linestyle 4 notitle

unset multiplot
unset output
}
