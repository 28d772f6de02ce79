%ext ck4
%egahead head.ck4
%patch $10 $100
