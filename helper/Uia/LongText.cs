using System.Text;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>Reads a range to its end. Word gives only the first 65,000 characters of one, and does not say so.</summary>
    internal static class LongText
    {
        private const int Start = 0;
        private const int End = 1;
        private const int TextUnit_Character = 0;
        private const int TextUnit_Line = 3;
        private const int TextUnit_Paragraph = 4;

        /// <summary>The ceiling is not documented, so any length close to it is doubted.</summary>
        private const int MinCeiling = 60000;
        private const int MaxCeiling = 65536;

        /// <summary>Unit and count, from the largest piece down. Word moves by characters very slowly.</summary>
        private static readonly int[][] Strides =
        {
            new[] { TextUnit_Paragraph, 64 }, new[] { TextUnit_Paragraph, 1 }, new[] { TextUnit_Line, 64 }, new[] { TextUnit_Character, 10000 },
        };

        public static string Read(IUIAutomationTextRange range, int limit, Call call)
        {
            string start = range.GetText(limit) ?? "";
            if (start.Length >= limit || !MayBeCut(start)) return start;
            var text = new StringBuilder();
            IUIAutomationTextRange rest = range.Clone();
            while (text.Length < limit && rest.CompareEndpoints(Start, rest, End) < 0)
            {
                call.ThrowIfCancelled();
                string piece = TakePiece(rest);
                if (piece == null) return text.Append(LastPiece(rest)).ToString();
                text.Append(piece);
            }
            return text.ToString();
        }

        private static bool MayBeCut(string text)
        {
            return text.Length >= MinCeiling && text.Length <= MaxCeiling;
        }

        /// <summary>Takes it off the front of the range. Null if no stride moves.</summary>
        private static string TakePiece(IUIAutomationTextRange rest)
        {
            foreach (int[] stride in Strides)
            {
                IUIAutomationTextRange piece = rest.Clone();
                piece.MoveEndpointByRange(End, rest, Start);
                piece.MoveEndpointByUnit(End, stride[0], stride[1]);
                if (piece.CompareEndpoints(End, rest, Start) <= 0) continue;
                if (piece.CompareEndpoints(End, rest, End) > 0) piece.MoveEndpointByRange(End, rest, End);
                string text = piece.GetText(-1) ?? "";
                if (MayBeCut(text)) continue;
                rest.MoveEndpointByRange(Start, piece, End);
                return text;
            }
            return null;
        }

        private static string LastPiece(IUIAutomationTextRange rest)
        {
            string text = rest.GetText(-1) ?? "";
            if (MayBeCut(text)) throw new HelperException(ErrorCode.PatternUnavailable, "the app gives only the start of this long text");
            return text;
        }
    }
}
