namespace DshComputer.Interop
{
    internal static class UiaTextAttribute
    {
        public const int FontWeight = 40007;
        public const int IsItalic = 40014;
        public const int UnderlineStyle = 40030;
    }
}
