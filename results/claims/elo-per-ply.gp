# To draw this again, run `gnuplot elo-per-ply.gp` in its folder.
set datafile separator comma
set datafile columnheaders
set tics nomirror
set border 3
set grid linetype 1 linecolor rgb '#e4e4e4'
set xlabel 'depth, against one ply less'
set ylabel 'Elo gained'
set xtics 1
set offsets 0.5, 0.5, 0, 0
set xzeroaxis linetype 1 linecolor rgb '#555555'
set key top right
stats 'elo-per-ply.csv' using 'elo_low':'elo' nooutput
top = STATS_max_y * 1.6
set yrange [(STATS_min_x < 0 ? STATS_min_x : 0) - 20:top]
depth_in(game) = stringcolumn('game') eq game ? column('depth') : NaN

do for [format in 'svg png'] {
    if (format eq 'svg') {
        set terminal svg size 1200, 420 noenhanced font 'sans,13' background 'white'
    } else {
        set terminal pngcairo size 1200, 420 noenhanced font 'sans,10'
    }
    set output 'elo-per-ply.' . format
    set multiplot layout 1, 3 title 'Elo gained by one more ply of ordered, with 95% intervals'
    do for [game in 'connect4 othello chess'] {
        set title game
        plot 'elo-per-ply.csv' using (depth_in(game)):'elo':'elo_low':(strlen(stringcolumn('elo_high')) ? column('elo_high') : top) \
                with yerrorlines pointtype 9 linewidth 2 linecolor rgb '#009e73' notitle, \
            200 dashtype 2 linecolor rgb '#555555' title '200 a ply'
    }
    unset multiplot
    unset output
}
