namespace DshComputer.Interop
{
    internal static class WindowMessage
    {
        public const uint WM_NULL = 0x0;
        public const uint WM_GETTEXT = 0xD;
        public const uint WM_GETTEXTLENGTH = 0xE;
        public const uint WM_PAINT = 0xF;
        public const uint WM_NCHITTEST = 0x84;
        public const int HTTRANSPARENT = -1;
        public const uint WM_GETOBJECT = 0x3D;
        public const uint WM_KEYDOWN = 0x100;
        public const uint WM_KEYUP = 0x101;
        public const uint WM_CHAR = 0x102;
        public const uint WM_COMMAND = 0x111;
        public const uint WM_SYSCOMMAND = 0x112;
        public const uint WM_VSCROLL = 0x115;
        public const uint WM_MOUSEMOVE = 0x200;
        public const uint WM_MDIACTIVATE = 0x222;
        public const uint WM_MDIGETACTIVE = 0x229;
        public const uint WM_RENDERFORMAT = 0x305;
        public const uint WM_CLIPBOARDUPDATE = 0x31D;
        public const uint WM_APP = 0x8000;
        public const uint BM_GETCHECK = 0xF0;
        public const uint BM_CLICK = 0xF5;
        public const uint EM_GETSEL = 0xB0;
        public const uint EM_SETSEL = 0xB1;
        public const uint EM_SCROLLCARET = 0xB7;
        public const uint EM_LINELENGTH = 0xC1;
        public const uint EM_GETLIMITTEXT = 0xD5;
        public const uint SBM_SETPOS = 0xE0;
        public const uint CB_GETCOUNT = 0x146;
        public const uint CB_GETCURSEL = 0x147;
        public const uint CB_GETLBTEXT = 0x148;
        public const uint CB_GETLBTEXTLEN = 0x149;
        public const uint CB_FINDSTRING = 0x14C;
        public const uint CB_GETDROPPEDSTATE = 0x157;
        public const uint CB_FINDSTRINGEXACT = 0x158;
        public const uint CB_SETTOPINDEX = 0x15C;
        public const uint LB_GETSEL = 0x187;
        public const uint LB_GETCURSEL = 0x188;
        public const uint LB_GETTEXT = 0x189;
        public const uint LB_GETTEXTLEN = 0x18A;
        public const uint LB_GETCOUNT = 0x18B;
        public const uint LB_GETTOPINDEX = 0x18E;
        public const uint LB_FINDSTRING = 0x18F;
        public const uint LB_SETTOPINDEX = 0x197;
        public const uint LB_GETITEMRECT = 0x198;
        public const uint LB_FINDSTRINGEXACT = 0x1A2;
        public const uint LB_ITEMFROMPOINT = 0x1A9;
        public const uint TBM_GETPOS = 0x400;
        public const uint TBM_GETRANGEMIN = 0x401;
        public const uint TBM_GETRANGEMAX = 0x402;
        public const uint TBM_SETPOS = 0x405;
        public const uint TBM_SETLINESIZE = 0x417;
        public const uint TBM_GETLINESIZE = 0x418;
        public const uint DTM_GETSYSTEMTIME = 0x1001;
        public const uint LVM_GETITEMRECT = 0x100E;
        public const uint LVM_HITTEST = 0x1012;
        public const uint LVM_GETTOPINDEX = 0x1027;
        public const uint LVM_SUBITEMHITTEST = 0x1039;
        public const uint LVM_FINDITEMW = 0x1053;
        public const uint LVM_GETITEMTEXTW = 0x1073;
        public const uint TVM_HITTEST = 0x1111;
        public const uint TVM_GETITEMSTATE = 0x1127;
    }
}
