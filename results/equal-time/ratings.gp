# To draw this again, run `gnuplot ratings.gp` in its folder.
set encoding utf8
set datafile separator comma
set datafile columnheaders
set border 3 linecolor rgb '#444444'
set rmargin 2.5
set xlabel offset 0, 0.4
set ylabel offset 0.2, 0
set title offset 0, -0.4
set key bmargin center horizontal Left reverse samplen 2 height 1
set palette defined (0 '#e08214', 50 '#f2f2f2', 100 '#5b9bd1')
set cbrange [0:100]
unset colorbox
set object 1 rectangle from graph 0, 0 to graph 0.002, 0.002 behind fillcolor rgb '#fffffe' fillstyle solid noborder
if (GPVAL_VERSION >= 6) { set pointintervalbox 0 }
set style line 1 linecolor rgb '#d55e00' pointtype 7 pointsize 1.1 linewidth 2
set style line 2 linecolor rgb '#1f83c8' pointtype 5 pointsize 1.1 linewidth 2
set style line 3 linecolor rgb '#009e73' pointtype 9 pointsize 1.1 linewidth 2
set style line 4 linecolor rgb '#e69f00' pointtype 10 pointsize 1.1 linewidth 2
width = 840
height = 540
has_png = strstrt(GPVAL_TERMINALS, 'pngcairo') && height < 32000

do for [format in has_png ? 'svg png' : 'svg'] {
if (format eq 'svg') {
    set terminal svg size width,height noenhanced font 'sans,13' background 'white'
} else {
    set terminal pngcairo size width,height noenhanced font 'sans,10'
}
set output 'ratings.' . format
set multiplot layout 2,2 scale 1,1 title 'Elo ratings with 95% intervals (an arrow marks an unbounded end)' font (format eq 'svg' ? 'sans,17' : 'sans,13')

unset arrow
unset label
unset grid
set title 'connect4'
set xrange [-48.4111630822:335.70046774]
unset logscale x
set xlabel 'Elo (anchor 0)'
unset xtics
set xtics nomirror scale default 100
set grid xtics linetype 1 linecolor rgb '#e4e4e4'
set yrange [4.5:0.5]
unset logscale y
set ylabel ''
unset ytics
set ytics nomirror scale 0 ('rootsplit' 1, 'ordered' 2, 'alphabeta' 3, 'minimax' 4)
set arrow from 0, graph 0 to 0, graph 1 nohead linecolor rgb '#555555' linewidth 1
plot NaN notitle, \
    'standings.csv' every ::0::0 using 'elo':(1):'elo_low':'elo_high' with xerrorbars linestyle 4  notitle, \
    'standings.csv' every ::1::1 using 'elo':(2):'elo_low':'elo_high' with xerrorbars linestyle 3  notitle, \
    'standings.csv' every ::2::2 using 'elo':(3):'elo_low':'elo_high' with xerrorbars linestyle 2  notitle, \
    'standings.csv' every ::3::3 using 'elo':(4):'elo_low':'elo_high' with xerrorbars linestyle 1  notitle

unset arrow
unset label
unset grid
set title 'othello'
set xrange [-75.0751825903:575.676643312]
unset logscale x
set xlabel 'Elo (anchor 0)'
unset xtics
set xtics nomirror scale default 200
set grid xtics linetype 1 linecolor rgb '#e4e4e4'
set yrange [4.5:0.5]
unset logscale y
set ylabel ''
unset ytics
set ytics nomirror scale 0 ('rootsplit' 1, 'ordered' 2, 'alphabeta' 3, 'minimax' 4)
set arrow from 0, graph 0 to 0, graph 1 nohead linecolor rgb '#555555' linewidth 1
plot NaN notitle, \
    'standings.csv' every ::4::4 using 'elo':(1):'elo_low':'elo_high' with xerrorbars linestyle 4  notitle, \
    'standings.csv' every ::5::5 using 'elo':(2):'elo_low':'elo_high' with xerrorbars linestyle 3  notitle, \
    'standings.csv' every ::6::6 using 'elo':(3):'elo_low':'elo_high' with xerrorbars linestyle 2  notitle, \
    'standings.csv' every ::7::7 using 'elo':(4):'elo_low':'elo_high' with xerrorbars linestyle 1  notitle

unset arrow
unset label
unset grid
set title 'kalah'
set xrange [-58.9448871557:430.503984402]
unset logscale x
set xlabel 'Elo (anchor 0)'
unset xtics
set xtics nomirror scale default 200
set grid xtics linetype 1 linecolor rgb '#e4e4e4'
set yrange [4.5:0.5]
unset logscale y
set ylabel ''
unset ytics
set ytics nomirror scale 0 ('rootsplit' 1, 'ordered' 2, 'alphabeta' 3, 'minimax' 4)
set arrow from 0, graph 0 to 0, graph 1 nohead linecolor rgb '#555555' linewidth 1
plot NaN notitle, \
    'standings.csv' every ::8::8 using 'elo':(1):'elo_low':'elo_high' with xerrorbars linestyle 4  notitle, \
    'standings.csv' every ::9::9 using 'elo':(2):'elo_low':'elo_high' with xerrorbars linestyle 3  notitle, \
    'standings.csv' every ::10::10 using 'elo':(3):'elo_low':'elo_high' with xerrorbars linestyle 2  notitle, \
    'standings.csv' every ::11::11 using 'elo':(4):'elo_low':'elo_high' with xerrorbars linestyle 1  notitle

unset arrow
unset label
unset grid
set title 'all games'
set xrange [-53.3621228481:380.259105633]
unset logscale x
set xlabel 'Elo (anchor 0)'
unset xtics
set xtics nomirror scale default 100
set grid xtics linetype 1 linecolor rgb '#e4e4e4'
set yrange [4.5:0.5]
unset logscale y
set ylabel ''
unset ytics
set ytics nomirror scale 0 ('rootsplit' 1, 'ordered' 2, 'alphabeta' 3, 'minimax' 4)
set arrow from 0, graph 0 to 0, graph 1 nohead linecolor rgb '#555555' linewidth 1
plot NaN notitle, \
    'standings.csv' every ::12::12 using 'elo':(1):'elo_low':'elo_high' with xerrorbars linestyle 4  notitle, \
    'standings.csv' every ::13::13 using 'elo':(2):'elo_low':'elo_high' with xerrorbars linestyle 3  notitle, \
    'standings.csv' every ::14::14 using 'elo':(3):'elo_low':'elo_high' with xerrorbars linestyle 2  notitle, \
    'standings.csv' every ::15::15 using 'elo':(4):'elo_low':'elo_high' with xerrorbars linestyle 1  notitle

unset multiplot
unset output
}
