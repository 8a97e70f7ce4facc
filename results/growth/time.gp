# To draw this again, run `gnuplot time.gp` in its folder.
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
$spots1 << END
x,y,low,high
1,1.06640059e-07,0,0
7,0.00972584695,0,0
END
$spots2 << END
x,y,low,high
1,1.7573458e-07,0,0
9,0.0105677605,0,0
END
$spots3 << END
x,y,low,high
1,8.56780128e-07,0,0
14,0.0416386616,0,0
END
$spots4 << END
x,y,low,high
1,3.41522709e-07,0,0
5,0.00667401661,0,0
END
$spots5 << END
x,y,low,high
1,3.85906033e-07,0,0
7,0.00774904943,0,0
END
$spots6 << END
x,y,low,high
1,1.94507883e-06,0,0
10,0.0670075063,0,0
END
$spots7 << END
x,y,low,high
1,1.35705093e-06,0,0
3,0.00147624409,0,0
END
$spots8 << END
x,y,low,high
1,1.40849103e-06,0,0
5,0.0428033301,0,0
END
$spots9 << END
x,y,low,high
1,3.98582813e-06,0,0
7,0.0963277346,0,0
END
$spots10 << END
x,y,low,high
1,1.20517805e-07,0,0
8,0.00729855713,0,0
END
$spots11 << END
x,y,low,high
1,1.97356692e-07,0,0
11,0.00896340611,0,0
END
$spots12 << END
x,y,low,high
1,8.31590855e-07,0,0
15,0.0441668903,0,0
END
width = 840
height = 880
has_png = strstrt(GPVAL_TERMINALS, 'pngcairo') && height < 32000

do for [format in has_png ? 'svg png' : 'svg'] {
if (format eq 'svg') {
    set terminal svg size width,height noenhanced font 'sans,13' background 'white'
} else {
    set terminal pngcairo size width,height noenhanced font 'sans,10'
}
set output 'time.' . format
set multiplot layout 2,2 scale 1,1 title 'Time against depth; × is the branching factor' font (format eq 'svg' ? 'sans,17' : 'sans,13')

unset arrow
unset label
unset grid
set title 'connect4'
set xrange [0.6:14.4]
unset logscale x
set xlabel 'depth (plies)'
unset xtics
set xtics nomirror scale default 1
set grid xtics linetype 1 linecolor rgb '#e4e4e4'
set yrange [9.99e-08:0.1001]
set logscale y
set ylabel 'mean time (log scale)'
unset ytics
set ytics nomirror scale default ('100 ns' 1e-07, '1 µs' 1e-06, '10 µs' 1e-05, '100 µs' 0.0001, '1 ms' 0.001, '10 ms' 0.01, '100 ms' 0.1)
set grid ytics linetype 1 linecolor rgb '#e4e4e4'
plot NaN notitle, \
    $spots1 using 'x':'y' with lines linestyle 1 linewidth 1 notitle, \
    'means.csv' every ::0::6 using 'depth':'seconds' with points linestyle 1 linewidth 1 title 'minimax  ×6.71', \
    $spots2 using 'x':'y' with lines linestyle 2 linewidth 1 notitle, \
    'means.csv' every ::7::15 using 'depth':'seconds' with points linestyle 2 linewidth 1 title 'alphabeta  ×3.96', \
    $spots3 using 'x':'y' with lines linestyle 3 linewidth 1 notitle, \
    'means.csv' every ::16::29 using 'depth':'seconds' with points linestyle 3 linewidth 1 title 'ordered  ×2.29', \
    'theory.csv' every ::0::13 using 'depth':'seconds' with lines linecolor rgb '#555555' dashtype 2 title 'full tree', \
    'theory.csv' every ::14::27 using 'depth':'seconds' with lines linecolor rgb '#a0808080' linewidth 5 title 'minimal tree'

unset arrow
unset label
unset grid
set title 'othello'
set xrange [0.6:10.4]
unset logscale x
set xlabel 'depth (plies)'
unset xtics
set xtics nomirror scale default 1
set grid xtics linetype 1 linecolor rgb '#e4e4e4'
set yrange [9.99e-08:0.1001]
set logscale y
set ylabel 'mean time (log scale)'
unset ytics
set ytics nomirror scale default ('100 ns' 1e-07, '1 µs' 1e-06, '10 µs' 1e-05, '100 µs' 0.0001, '1 ms' 0.001, '10 ms' 0.01, '100 ms' 0.1)
set grid ytics linetype 1 linecolor rgb '#e4e4e4'
plot NaN notitle, \
    $spots4 using 'x':'y' with lines linestyle 1 linewidth 1 notitle, \
    'means.csv' every ::30::34 using 'depth':'seconds' with points linestyle 1 linewidth 1 title 'minimax  ×11.8', \
    $spots5 using 'x':'y' with lines linestyle 2 linewidth 1 notitle, \
    'means.csv' every ::35::41 using 'depth':'seconds' with points linestyle 2 linewidth 1 title 'alphabeta  ×5.21', \
    $spots6 using 'x':'y' with lines linestyle 3 linewidth 1 notitle, \
    'means.csv' every ::42::51 using 'depth':'seconds' with points linestyle 3 linewidth 1 title 'ordered  ×3.19', \
    'theory.csv' every ::28::37 using 'depth':'seconds' with lines linecolor rgb '#555555' dashtype 2 title 'full tree', \
    'theory.csv' every ::38::47 using 'depth':'seconds' with lines linecolor rgb '#a0808080' linewidth 5 title 'minimal tree'

unset arrow
unset label
unset grid
set title 'chess'
set xrange [0.6:7.4]
unset logscale x
set xlabel 'depth (plies)'
unset xtics
set xtics nomirror scale default 1
set grid xtics linetype 1 linecolor rgb '#e4e4e4'
set yrange [9.99e-07:1.001]
set logscale y
set ylabel 'mean time (log scale)'
unset ytics
set ytics nomirror scale default ('1 µs' 1e-06, '10 µs' 1e-05, '100 µs' 0.0001, '1 ms' 0.001, '10 ms' 0.01, '100 ms' 0.1, '1 s' 1)
set grid ytics linetype 1 linecolor rgb '#e4e4e4'
plot NaN notitle, \
    $spots7 using 'x':'y' with lines linestyle 1 linewidth 1 notitle, \
    'means.csv' every ::52::54 using 'depth':'seconds' with points linestyle 1 linewidth 1 title 'minimax  ×33.0', \
    $spots8 using 'x':'y' with lines linestyle 2 linewidth 1 notitle, \
    'means.csv' every ::55::59 using 'depth':'seconds' with points linestyle 2 linewidth 1 title 'alphabeta  ×13.2', \
    $spots9 using 'x':'y' with lines linestyle 3 linewidth 1 notitle, \
    'means.csv' every ::60::66 using 'depth':'seconds' with points linestyle 3 linewidth 1 title 'ordered  ×5.38', \
    'theory.csv' every ::48::54 using 'depth':'seconds' with lines linecolor rgb '#555555' dashtype 2 title 'full tree', \
    'theory.csv' every ::55::61 using 'depth':'seconds' with lines linecolor rgb '#a0808080' linewidth 5 title 'minimal tree'

unset arrow
unset label
unset grid
set title 'kalah'
set xrange [0.6:15.4]
unset logscale x
set xlabel 'depth (plies)'
unset xtics
set xtics nomirror scale default 2
set grid xtics linetype 1 linecolor rgb '#e4e4e4'
set yrange [9.99e-08:0.1001]
set logscale y
set ylabel 'mean time (log scale)'
unset ytics
set ytics nomirror scale default ('100 ns' 1e-07, '1 µs' 1e-06, '10 µs' 1e-05, '100 µs' 0.0001, '1 ms' 0.001, '10 ms' 0.01, '100 ms' 0.1)
set grid ytics linetype 1 linecolor rgb '#e4e4e4'
plot NaN notitle, \
    $spots10 using 'x':'y' with lines linestyle 1 linewidth 1 notitle, \
    'means.csv' every ::67::74 using 'depth':'seconds' with points linestyle 1 linewidth 1 title 'minimax  ×4.82', \
    $spots11 using 'x':'y' with lines linestyle 2 linewidth 1 notitle, \
    'means.csv' every ::75::85 using 'depth':'seconds' with points linestyle 2 linewidth 1 title 'alphabeta  ×2.92', \
    $spots12 using 'x':'y' with lines linestyle 3 linewidth 1 notitle, \
    'means.csv' every ::86::100 using 'depth':'seconds' with points linestyle 3 linewidth 1 title 'ordered  ×2.18', \
    'theory.csv' every ::62::76 using 'depth':'seconds' with lines linecolor rgb '#555555' dashtype 2 title 'full tree', \
    'theory.csv' every ::77::91 using 'depth':'seconds' with lines linecolor rgb '#a0808080' linewidth 5 title 'minimal tree'

unset multiplot
unset output
}
